#include "project/ExportTarget.h"

#include "FormatError.h"
#include "FormatRegistry.h"
#include "level/Instances.h"
#include "text/Text.h"

#include <QRegularExpression>
#include <QSet>

namespace sightline {

namespace {

/// Levels of different folders may have one name, and some disks do not tell capitals apart. Namesakes are
/// numbered by their paths, so that reordering the levels renames no file.
QStringList stemsOf(const QStringList& levels) {
    std::multimap<QString, qsizetype> byPath;
    for (qsizetype index = 0; index < levels.size(); ++index) {
        byPath.emplace(levels[index], index);
    }
    QStringList stems(levels.size());
    QSet<QString> taken;
    const auto isTaken = [&](const std::string& stem) {
        return taken.contains(QString::fromStdString(stem).toLower());
    };
    for (const auto& [level, index] : byPath) {
        stems[index] = QString::fromStdString(
            numberedUnless(QFileInfo(level).completeBaseName().toStdString(), isTaken));
        taken << stems[index].toLower();
    }
    return stems;
}

} // namespace

ExportTarget::ExportTarget(const Project& project, const ProjectExport& wanted)
    : format_(FormatRegistry::instance().find(wanted.format)), path_(wanted.path) {
    const QString place = "the export " + inQuotes(path_.toStdString());
    if (format_ == nullptr || !format_->info().writes) {
        throw FormatError("Sightline writes no format " + inQuotes(wanted.format.toStdString()), place);
    }
    if (static const QRegularExpression foreign("^(~|[A-Za-z]:)(/|$)");
        QDir::isRelativePath(path_) && path_.contains(foreign)) {
        throw FormatError("this system has no " + inQuotes(path_.section('/', 0, 0).toStdString()) +
                              "; give a path from the project's folder",
                          place);
    }
    const FormatInfo& info = format_->info();
    if (isPage() && FormatRegistry::instance().writerFor(path_) != format_) {
        throw FormatError("a page's name must end in .html", place);
    }
    options_ = {.curveSegments = wanted.segments.value_or(info.usualSegments),
                .isPlayable = info.takesOptions};
    recipe_ = info.id.toUtf8() + ' ' + QByteArray::number(options_.curveSegments) + ' ';
    for (const WriteSwitch& option : writeSwitches) {
        if (const auto set = wanted.switches.find(option.name);
            set != wanted.switches.end() && info.takesOptions) {
            options_.*option.value = set->second;
        }
        recipe_ += options_.*option.value ? '1' : '0';
    }
    for (const QString& stem : stemsOf(project.levels)) {
        fileNames_ << stem + '.' + info.extensions.value(0, "txt");
    }
}

QString ExportTarget::pathOfLevel(std::size_t index) const {
    return isPage() ? path_ : tidyPath(path_ + '/' + fileNames_.at(static_cast<qsizetype>(index)));
}

QString ExportTarget::pathOfGameFile() const {
    return options_.isPlayable ? tidyPath(path_ + "/game.json") : QString();
}

QStringList ExportTarget::allPaths() const {
    QStringList paths{isPage() ? path_ : pathOfGameFile()};
    for (std::size_t index = 0; !isPage() && std::cmp_less(index, fileNames_.size()); ++index) {
        paths << pathOfLevel(index);
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace sightline
