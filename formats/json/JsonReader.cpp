#include "json/JsonReader.h"

#include "FormatError.h"
#include "text/Text.h"
#include "json/Expect.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <nlohmann/json.hpp>

#include <charconv>
#include <set>

namespace sightline {
namespace {

using Json = nlohmann::json;
using Kind = JsonScalar::Kind;

/// A file can give any number of different warnings, and nobody reads that many.
constexpr qsizetype maxWarnings = 200;

/// nlohmann/json 3.11 tells its SAX handler no positions. This iterator keeps its own where the handler sees
/// it.
struct WatchedIterator {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char** position;

    reference operator*() const { return **position; }
    WatchedIterator& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return *position == *other.position; }
};

/// The library's message without its error number, its own idea of the place, and the text that it quotes.
QString causeOf(const Json::exception& error) {
    static const QRegularExpression noise(R"(^\[.*?\] (parse error.*? - )?|; last read: .*| parsing '.*)",
                                          QRegularExpression::DotMatchesEverythingOption);
    return "not valid JSON: " + QString::fromUtf8(error.what()).remove(noise);
}

} // namespace

/// One run of the parser over one value.
class JsonReader::Pass final : public Json::json_sax_t {
public:
    Pass(JsonReader& reader, const JsonMark& start, JsonTarget& target)
        : reader_(reader),
          start_(start),
          root_(target),
          text_(reader.source_.text()),
          position_(text_.begin() + start.offset),
          valueOffset_(start.offset) {}

    void run() {
        const QScopedValueRollback<const Pass*> running(reader_.pass_, this);
        const bool wholeText = start_.path.empty();
        const char* end = text_.end();
        try {
            Json::sax_parse(WatchedIterator{&position_}, WatchedIterator{&end}, this,
                            Json::input_format_t::json, wholeText);
            // The parser takes a zero byte for the end.
            if (wholeText && position_ != end) {
                valueOffset_ = lastRead();
                throw FormatError("not valid JSON: unexpected zero byte");
            }
        } catch (const FormatError& error) {
            throw FormatError(error.cause(),
                              error.place().isEmpty() ? reader_.placeOf(mark()) : error.place());
        }
    }

    JsonMark mark() const {
        std::string path = start_.path;
        for (const Frame& frame : frames_) {
            if (!frame.inChild) {
                break;
            }
            if (frame.container == JsonContainer::Object) {
                path += (path.empty() ? "" : ".") + *frame.key;
            } else if (&frame != &frames_.back() || !atScalar_) { // The message quotes a scalar itself.
                path += '[' + std::to_string(frame.childCount) + ']';
            }
        }
        return {valueOffset_, path};
    }

    bool null() override { return scalar({Kind::Null, "null"}); }
    bool boolean(bool value) override { return scalar({Kind::Boolean, value ? "true" : "false"}); }
    bool string(string_t& value) override { return scalar({Kind::String, value}); }
    bool number_integer(number_integer_t /*value*/) override { return number(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return number(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return number(); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonContainer::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonContainer::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Frame& frame = frames_.back();
        valueOffset_ = lastRead();
        const auto [stored, isNew] = frame.keys.insert(name);
        if (!isNew) {
            throw FormatError("the key " + inQuotes(name) + " is repeated");
        }
        frame.key = &*stored;
        frame.inChild = true;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        valueOffset_ = lastRead();
        throw FormatError(causeOf(error));
    }

private:
    struct Frame {
        JsonTarget* target;
        JsonContainer container;
        qsizetype offset;
        std::set<std::string> keys;
        const std::string* key = nullptr;
        std::size_t childCount = 0;
        bool inChild = false;
    };

    qsizetype lastRead() const { return std::max<qsizetype>(position_ - text_.begin() - 1, 0); }

    JsonTarget& beginValue(bool isScalar) {
        valueOffset_ = lastRead();
        atScalar_ = isScalar;
        if (frames_.empty()) {
            return root_;
        }
        static const std::string noKey;
        Frame& frame = frames_.back();
        frame.inChild = true;
        return frame.target->child(frame.key != nullptr ? *frame.key : noKey);
    }

    bool endValue() {
        if (!frames_.empty()) {
            frames_.back().inChild = false;
            ++frames_.back().childCount;
        }
        return true;
    }

    /// Takes the number from the text itself, as the parser spells it by the C locale of the moment.
    bool number() {
        const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
        // The parser has read one character past the number, unless the text ends there.
        const char* end = isDigit(position_[-1]) ? position_ : position_ - 1;
        const char* begin = end;
        while (begin != text_.begin() &&
               (isDigit(begin[-1]) || QByteArrayView("+-.eE").contains(begin[-1]))) {
            --begin;
        }
        JsonScalar value{Kind::Number, {begin, end}};
        std::from_chars(begin, end, value.number);
        return scalar(value);
    }

    bool scalar(const JsonScalar& value) {
        JsonTarget& target = beginValue(true);
        if (value.kind != Kind::Null || frames_.empty() || !frames_.back().target->dropNullChild()) {
            target.take(value);
        }
        return endValue();
    }

    bool open(JsonContainer container) {
        JsonTarget& target = beginValue(false);
        if (frames_.size() == maxJsonNesting) {
            throw FormatError(
                QString("the JSON is over the limit of %1 levels of nesting").arg(maxJsonNesting),
                reader_.placeOf({valueOffset_, {}}));
        }
        if (container == JsonContainer::Object) {
            reader_.progress_.report(valueOffset_, text_.size());
        }
        target.open(container);
        frames_.push_back({&target, container, valueOffset_});
        return true;
    }

    bool close() {
        const Frame frame = std::move(frames_.back());
        frames_.pop_back();
        valueOffset_ = frame.offset;
        atScalar_ = false;
        frame.target->close(frame.container);
        return endValue();
    }

    JsonReader& reader_;
    const JsonMark& start_;
    JsonTarget& root_;
    const QByteArray& text_;
    const char* position_;
    qsizetype valueOffset_;
    bool atScalar_ = false;
    std::vector<Frame> frames_;
};

JsonReader::JsonReader(const QByteArray& bytes, Progress progress)
    : source_(bytes), progress_(std::move(progress)) {
    // Readers jump to root members, and in such a text would stumble before they met the true fault.
    if (!source_.isBalanced()) {
        read(*expect::anything());
    }
    if (source_.hadComments()) {
        warnings_ << "the comments in this file are not kept";
    }
}

void JsonReader::read(JsonTarget& target) {
    read({}, target);
}

void JsonReader::read(const JsonMark& mark, JsonTarget& target) {
    Pass(*this, mark, target).run();
}

void JsonReader::readRootMember(const std::string& key, JsonTarget& target) {
    const std::optional<JsonMark> member = source_.rootMember(key);
    if (member && !source_.textFrom(*member).startsWith("null")) {
        read(*member, target);
    }
}

JsonMark JsonReader::mark() const {
    return pass_->mark();
}

QString JsonReader::placeOf(const JsonMark& mark) const {
    const QString line =
        QString("line %1").arg(QByteArrayView(source_.text()).first(mark.offset).count('\n') + 1);
    return mark.path.empty() ? line : QString::fromStdString(mark.path) + ", " + line;
}

bool JsonReader::isWorthListing(const QString& cause) const {
    return warnedOf_.size() <= maxWarnings && !warnedOf_.contains(cause);
}

void JsonReader::warn(const QString& cause) {
    if (isWorthListing(cause)) {
        warn(mark(), cause);
    }
}

void JsonReader::warn(const JsonMark& mark, const QString& cause) {
    if (isWorthListing(cause)) {
        warnings_ << (warnedOf_.size() < maxWarnings ? placeOf(mark) + ": " + cause
                                                     : "further warnings are left out");
        warnedOf_.insert(cause);
    }
}

} // namespace sightline
