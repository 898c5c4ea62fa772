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

/// For a level with edits whose file has changed. True if the file is to win.
bool askToReload(QWidget& parent, const QString& title);

enum class OverwriteChoice : std::uint8_t { Overwrite, SaveAs, Cancel };
/// Before a save over another program's changes.
OverwriteChoice askToOverwrite(QWidget& parent, const QString& title);

/// Before an export over a file that is not an earlier export. `why` says what it is instead.
bool askToExportOver(QWidget& parent, const QString& fileName, const QString& why);

} // namespace sightline
