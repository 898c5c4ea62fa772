#include "vox/Bytes.h"

#include "FormatError.h"

#include <QtEndian>

namespace sightline::vox {

void ByteReader::refuse(const QString& cause) const {
    throw FormatError(cause, QString("byte %1").arg(position_));
}

QByteArrayView ByteReader::take(qsizetype size) {
    if (size < 0 || size > rest_.size()) {
        refuse("the file is cut short or damaged: a part is longer than what holds it");
    }
    const QByteArrayView taken = rest_.first(size);
    rest_ = rest_.sliced(size);
    position_ += size;
    return taken;
}

ByteReader ByteReader::part(qsizetype size) {
    const qsizetype first = position_;
    return ByteReader(take(size), first);
}

std::int32_t ByteReader::integer() {
    return qFromLittleEndian<std::int32_t>(take(4).data());
}

qsizetype ByteReader::count(qsizetype leastBytesEach) {
    const qsizetype number = integer();
    ByteReader(*this).take(number * leastBytesEach);
    return number;
}

std::string ByteReader::text() {
    return QString::fromUtf8(take(integer())).toStdString();
}

Dictionary ByteReader::dictionary() {
    Dictionary entries;
    for (qsizetype left = count(8); left > 0; --left) {
        const std::string key = text();
        entries[key] = text();
    }
    return entries;
}

ByteWriter& ByteWriter::integers(std::initializer_list<qsizetype> values) {
    for (const qsizetype value : values) {
        std::array<char, 4> little{};
        qToLittleEndian(static_cast<std::int32_t>(value), little.data());
        bytes_.append(little.data(), little.size());
    }
    return *this;
}

ByteWriter& ByteWriter::dictionary(const Dictionary& entries) {
    integers({std::ssize(entries)});
    for (const auto& [key, value] : entries) {
        integers({std::ssize(key)}).raw(key).integers({std::ssize(value)}).raw(value);
    }
    return *this;
}

ByteWriter& ByteWriter::raw(QByteArrayView bytes) {
    bytes_.append(bytes);
    return *this;
}

ByteWriter& ByteWriter::chunk(QByteArrayView id, const ByteWriter& content) {
    return raw(id).integers({content.bytes_.size(), 0}).raw(content.bytes_);
}

} // namespace sightline::vox
