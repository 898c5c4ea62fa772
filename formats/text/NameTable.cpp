#include "text/NameTable.h"

#include <QRegularExpression>

namespace sightline {
namespace {

/// Godot takes these endings, numbered or not, for import hints: `water_wheel` would become a vehicle's
/// wheel. Without its separator, as in `waterWheel`, the word is harmless.
QString withoutGodotHint(QString name) {
    static const QRegularExpression hint("[-_](?:alpha|col|colonly|convcol|convcolonly|cycle|loop|navmesh|"
                                         "noimp|occ|occonly|rigid|vcol|vehicle|wheel)"
                                         "[0-9_]*$",
                                         QRegularExpression::CaseInsensitiveOption);
    for (qsizetype at = name.indexOf(hint); at >= 0; at = name.indexOf(hint)) {
        name.replace(at, 2, name.at(at + 1).toUpper());
    }
    return name;
}

} // namespace

std::string NameTable::claim(const std::string& wanted) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_-])");
    const QString base =
        wanted.empty() ? "_" : withoutGodotHint(QString::fromStdString(wanted).replace(unsafe, "_"));
    QString name = base;
    while (taken_.contains(name)) {
        name = base + '_' + QString::number(++taken_[base]);
    }
    taken_.insert(name, 1);
    return name.toStdString();
}

} // namespace sightline
