#pragma once

#include <QStringList>
#include <QWidget>

// Message boxes about files. All their text is shown as it is, never as markup.
namespace sightline {

void showError(QWidget* parent, const QString& headline, const QString& cause);

/// Does not hold up the editor. Shows nothing if there are no warnings.
void showWarnings(QWidget& parent, const QString& headline, const QStringList& warnings);

/// After a save has failed. True if the designer wants to try another place.
bool offerSaveAs(QWidget& parent, const QString& cause);

enum class UnsavedChoice : std::uint8_t { Save, Discard, Cancel };

UnsavedChoice askAboutUnsavedWork(QWidget& parent, const QString& title);

} // namespace sightline
