#pragma once

#include "FileBytes.h"
#include "project/ExportLedger.h"
#include "project/ExportTarget.h"

#include <QSet>

namespace sightline {

/// Collects an export's files and then writes those that have changed. It is what keeps an export from
/// harming anything else. Paths are as the project would list them. Throws `FormatError`.
class ExportWriter {
public:
    /// Refuses at once a target that may not be written. It notes each file in `ledger`.
    ExportWriter(const ProjectFile& file, std::span<const ExportTarget> targets, bool mayWriteOutside,
                 const ExportLedger& earlier, ExportLedger& ledger);

    void plan(const QString& listed, QByteArray bytes, ExportLedger::WrittenFile note = {});
    /// What the last export made of that source stays. Gives the number of files.
    std::size_t keep(const QByteArray& source);
    /// Whether those files are there, as the last export left them. Any thread may ask.
    bool isIntact(const QByteArray& source) const;

    /// Of the planned files, those that need no writing.
    std::size_t unchangedCount() const { return unchanged_; }
    /// Gives the files written.
    QStringList write() const;
    /// Removes, and gives, what the last export wrote into a folder that is still one, unless it is planned,
    /// kept or changed.
    QStringList removeLeftovers() const;

private:
    void requireInside() const;
    void requireWritable(const QString& listed) const;
    void requireNobodysWork(const QString& listed) const;

    const ProjectFolder& folder_;
    std::span<const ExportTarget> targets_;
    bool mayWriteOutside_;
    const ExportLedger& earlier_;
    ExportLedger& ledger_;
    std::multimap<QByteArray, QString> earlierBySource_;
    QSet<QString> sources_; ///< The real paths of the project and its levels.
    std::vector<FileContent> planned_;
    std::size_t unchanged_ = 0;
};

} // namespace sightline
