#pragma once

#include "level/Validation.h"

#include <QString>

#include <stdexcept>

namespace sightline {

/// Why a level could not be read or written.
class FormatError : public std::runtime_error {
public:
    explicit FormatError(QString cause, QString place = {}, QString file = {});

    /// Such as "0.5 is not a whole number".
    const QString& cause() const { return cause_; }
    /// Such as "pieces[3].blocks[7].at, line 41". Empty if the cause concerns the whole file.
    const QString& place() const { return place_; }
    /// Empty for bytes that came from no file.
    const QString& file() const { return file_; }

    /// File, place and cause in one line. It quotes the file's content, so show it as plain text.
    QString message() const { return QString::fromUtf8(what()); }

    FormatError inFile(const QString& file) const { return FormatError(cause_, place_, file); }

private:
    QString cause_;
    QString place_;
    QString file_;
};

/// Throws the refusal, if there is one, as a `FormatError`.
void enforce(const Refusal& refusal);

} // namespace sightline
