#pragma once

#include "Format.h"

#include <memory>

namespace sightline {

/// Every format that the product knows. File dialogs, the clipboard and `convert` all look here.
class FormatRegistry {
public:
    static const FormatRegistry& instance();

    /// Sightline's own format: the only one that holds a whole level.
    const Format& native() const { return *formats_.front(); }

    /// The native format comes first in both lists.
    std::vector<const Format*> readers() const { return thoseThat(&FormatInfo::reads); }
    std::vector<const Format*> writers() const { return thoseThat(&FormatInfo::writes); }

    /// Each of these gives null where no format fits.
    const Format* find(const QString& id) const;
    const Format* readerFor(const QByteArray& content) const;
    /// The first writer whose extension the name has, in any letter case.
    const Format* writerFor(const QString& fileName) const;

private:
    FormatRegistry();

    std::vector<const Format*> thoseThat(bool FormatInfo::* can) const;

    std::vector<std::unique_ptr<Format>> formats_;
};

} // namespace sightline
