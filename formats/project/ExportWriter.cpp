#include "project/ExportWriter.h"

#include "FormatRegistry.h"
#include "project/ShippingOptions.h"

namespace sightline {

ExportWriter::ExportWriter(const ProjectFile& file, std::span<const ExportTarget> targets,
                           bool mayWriteOutside, const ExportLedger& earlier, ExportLedger& ledger)
    : folder_(file.folder),
      targets_(targets),
      mayWriteOutside_(mayWriteOutside),
      earlier_(earlier),
      ledger_(ledger) {
    sources_ << realPathOf(folder_.projectFile());
    for (const QString& level : file.project.levels) {
        sources_ << realPathOf(folder_.pathOf(level));
    }
    for (const auto& [listed, note] : earlier.files) {
        earlierBySource_.emplace(note.source, listed);
    }
    requireInside();
    QSet<QString> taken;
    for (const ExportTarget& target : targets) {
        for (const QString& listed : target.allPaths()) {
            requireWritable(listed);
            if (const qsizetype count = taken.size(); (taken << listed).size() == count) {
                throw FormatError("two of the project's exports would write this file", {},
                                  folder_.pathOf(listed));
            }
        }
    }
}

/// Names them all at once, since one answer lets them all through.
void ExportWriter::requireInside() const {
    QStringList outside;
    for (const ExportTarget& target : mayWriteOutside_ ? std::span<const ExportTarget>() : targets_) {
        const QStringList paths = target.allPaths();
        const auto stray = std::ranges::find_if(
            paths, [&](const QString& path) { return !folder_.holds(folder_.pathOf(path)); });
        if (stray != paths.end()) {
            outside << realPathOf(folder_.pathOf(*stray));
        }
    }
    if (!outside.isEmpty()) {
        throw ExportOutside(outside);
    }
}

void ExportWriter::requireWritable(const QString& listed) const {
    const QString path = folder_.pathOf(listed);
    if (sources_.contains(realPathOf(path))) {
        throw FormatError("an export would replace this file of the project", {}, path);
    }
    if (!mayWriteOutside_ && !folder_.holds(path)) {
        throw ExportOutside({realPathOf(path)});
    }
}

/// Meshes are replaced all the same, since a fresh clone may have them and no ledger.
void ExportWriter::requireNobodysWork(const QString& listed) const {
    const FormatRegistry& formats = FormatRegistry::instance();
    const auto holdsLevels = [](const Format* format) {
        return format != nullptr && !format->info().hasCurves;
    };
    const QString path = folder_.pathOf(listed);
    if (!holdsLevels(formats.writerFor(listed)) || !QFileInfo(path).isFile()) {
        return;
    }
    const QByteArray content = contentOf(path);
    const auto known = earlier_.files.find(listed);
    if ((known == earlier_.files.end() || known->second.digest != digestOf(content)) &&
        (isProject(content) || holdsLevels(formats.readerFor(content)))) {
        throw FormatError(
            "an export would replace this level or project, which is not as an export left it; move it away",
            {}, path);
    }
}

void ExportWriter::plan(const QString& listed, QByteArray bytes, ExportLedger::WrittenFile note) {
    requireWritable(listed);
    note.digest = digestOf(bytes);
    if (const QString path = folder_.pathOf(listed);
        QFileInfo(path).size() == bytes.size() && digestOfFile(path) == note.digest) {
        ++unchanged_;
    } else {
        requireNobodysWork(listed);
        planned_.push_back({listed, std::move(bytes)});
    }
    ledger_.files[listed] = std::move(note);
}

std::size_t ExportWriter::keep(const QByteArray& source) {
    for (auto [entry, end] = earlierBySource_.equal_range(source); entry != end; ++entry) {
        ledger_.files[entry->second] = earlier_.files.at(entry->second);
    }
    return earlierBySource_.count(source);
}

bool ExportWriter::isIntact(const QByteArray& source) const {
    const auto [first, end] = earlierBySource_.equal_range(source);
    return first != end && std::all_of(first, end, [&](const auto& entry) {
               return digestOfFile(folder_.pathOf(entry.second)) == earlier_.files.at(entry.second).digest;
           });
}

QStringList ExportWriter::write() const {
    // The likeliest failure comes before anything is written.
    for (const FileContent& file : planned_) {
        makeFolder(QFileInfo(folder_.pathOf(file.path)).dir());
    }
    QStringList written;
    for (const auto& [listed, bytes] : planned_) {
        writeFiles({{folder_.pathOf(listed), bytes}});
        written << listed;
    }
    return written;
}

QStringList ExportWriter::removeLeftovers() const {
    QStringList removed;
    for (const auto& [listed, note] : earlier_.files) {
        const QString path = folder_.pathOf(listed);
        const auto isItsFolder = [folder = QFileInfo(listed).path()](const ExportTarget& target) {
            return !target.isPage() && target.path() == folder;
        };
        if (!ledger_.files.contains(listed) && std::ranges::any_of(targets_, isItsFolder) &&
            !sources_.contains(realPathOf(path)) && digestOfFile(path) == note.digest &&
            QFile::remove(path)) {
            removed << listed;
        }
    }
    return removed;
}

} // namespace sightline
