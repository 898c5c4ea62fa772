#pragma once

#include <QString>

class QLabel;
class QWidget;

// Qt reads markup into labels and tooltips, and mnemonics into menus. These show a designer's text as typed.
namespace sightline {

/// A label that wraps, and never asks for more width than it is given.
QLabel* makePlainLabel(const QString& text = {});

QString plainToolTip(const QString& text);
QString plainMenuText(QString text);
QString plainWindowTitle(QString text);

} // namespace sightline
