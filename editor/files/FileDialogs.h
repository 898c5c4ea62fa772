#pragma once

#include "Format.h"
#include "document/Document.h"

#include <QWidget>

// The file choosers. Their filters come from the format registry.
namespace sightline {

/// "The cloister" as "the-cloister".
QString fileStemFor(const QString& name);

/// Without a folder, it starts in the last one.
QStringList askForFilesToOpen(QWidget& parent, const QString& title, const QString& folder = {});
std::optional<QString> askWhereToPutProject(QWidget& parent);

std::optional<QString> askWhereToSave(QWidget& parent, const Document& document);

struct ExportChoice {
    QString path;
    const Format* format = nullptr;
};

/// Stands for PNG among the formats of an export. It writes nothing itself.
const Format& pictureFormat();
/// Starts with the offered format, or else with the last one that was no picture.
std::optional<ExportChoice> askWhereToExport(QWidget& parent, const Document& document,
                                             const Format* offered);

} // namespace sightline
