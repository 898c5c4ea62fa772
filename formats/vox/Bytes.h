#pragma once

#include <QByteArray>
#include <map>
#include <string>

namespace sightline::vox {

// The numbers, strings and dictionaries that a MagicaVoxel file is made of.

using Dictionary = std::map<std::string, std::string>;

/// Throws `FormatError` at the end of its bytes, which must outlive it.
class ByteReader {
public:
    /// `first` is where the bytes lie in the file.
    explicit ByteReader(QByteArrayView bytes, qsizetype first = 0) : rest_(bytes), position_(first) {}

    bool atEnd() const { return rest_.isEmpty(); }
    QByteArrayView take(qsizetype size);
    /// The same, to be read on its own.
    ByteReader part(qsizetype size);
    std::int32_t integer();
    /// The number of things that follow, each of that many bytes at least.
    qsizetype count(qsizetype leastBytesEach);
    std::string text();
    Dictionary dictionary();

    [[noreturn]] void refuse(const QString& cause) const;

private:
    QByteArrayView rest_;
    qsizetype position_;
};

class ByteWriter {
public:
    ByteWriter& integers(std::initializer_list<qsizetype> values);
    ByteWriter& dictionary(const Dictionary& entries);
    ByteWriter& raw(QByteArrayView bytes);
    ByteWriter& chunk(QByteArrayView id, const ByteWriter& content);

    const QByteArray& bytes() const { return bytes_; }

private:
    QByteArray bytes_;
};

} // namespace sightline::vox
