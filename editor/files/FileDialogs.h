#pragma once

#include "Format.h"
#include "document/Document.h"

#include <QWidget>

// The file choosers. Their filters come from the format registry.
namespace sightline {

QStringList askForFilesToOpen(QWidget& parent);

std::optional<QString> askWhereToSave(QWidget& parent, const Document& document);

std::optional<QString> askWhereToSaveImage(QWidget& parent, const Document& document);

struct ExportChoice {
    QString path;
    const Format* format = nullptr;
};

std::optional<ExportChoice> askWhereToExport(QWidget& parent, const Document& document);

} // namespace sightline
