#include "files/RecentFiles.h"

#include "widgets/PlainText.h"

#include <QDir>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

constexpr qsizetype mostFiles = 10;

QString settingFor(RecentFiles::Kind kind) {
    return kind == RecentFiles::Kind::Levels ? u"files/recent"_s : u"files/recentProjects"_s;
}

} // namespace

RecentFiles::RecentFiles() : menu_(tr("Open &Recent")) {
    connect(&menu_, &QMenu::aboutToShow, this, &RecentFiles::fillMenu);
}

QStringList RecentFiles::paths(Kind kind) {
    return QSettings().value(settingFor(kind)).toStringList();
}

void RecentFiles::add(const QString& path, Kind kind) {
    QStringList list = paths(kind);
    list.removeAll(path);
    list.prepend(path);
    QSettings().setValue(settingFor(kind), list.mid(0, mostFiles));
}

void RecentFiles::fillMenu() {
    menu_.clear();
    for (const Kind kind : {Kind::Projects, Kind::Levels}) {
        for (const QString& path : paths(kind)) {
            addPlainAction(menu_, QDir::toNativeSeparators(path), [this, path] { emit chosen(path); });
        }
        if (!paths(kind).isEmpty()) {
            menu_.addSeparator();
        }
    }
    const auto clear = [] {
        QSettings().remove(settingFor(Kind::Projects));
        QSettings().remove(settingFor(Kind::Levels));
    };
    menu_.addAction(tr("&Clear the List"), this, clear)
        ->setEnabled(!(paths() + paths(Kind::Projects)).isEmpty());
}

} // namespace sightline
