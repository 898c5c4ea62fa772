// A libFuzzer target for the reader that SIGHTLINE_FORMAT names. Any bytes are refused with a message, or
// give a valid level that comes back whole from a save.

#include "FormatError.h"
#include "FormatRegistry.h"
#include "LevelFile.h"
#include "level/Validation.h"

namespace {

using namespace sightline;

void require(bool holds, const char* claim) {
    if (!holds) {
        qFatal("Not true: %s", claim);
    }
}

void checkReading(const Format& format, const QByteArray& bytes) {
    Level level;
    try {
        format.recognises(bytes);
        level = format.read(bytes, {}).level;
    } catch (const FormatError& error) {
        require(!error.cause().isEmpty(), "a refusal has a cause");
        return;
    }
    require(!validateLevel(level), "the level is valid");
    if (level.cellCount() < 2'000) { // Bigger ones would only slow the search.
        const Format& native = FormatRegistry::instance().native();
        const QByteArray saved = native.write(level, {}).bytes;
        require(native.write(readLevel(saved).level, {}).bytes == saved, "a save comes back byte for byte");
        FormatRegistry::instance().find("ponderguy-code")->write(level, {});
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Format& format = *FormatRegistry::instance().find(SIGHTLINE_FORMAT);
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    checkReading(format, bytes);
    if (format.info().id == "ponderguy-code") { // A change to base64 seldom leaves JSON.
        checkReading(format, bytes.toBase64());
    }
    return 0;
}
