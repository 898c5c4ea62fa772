#include "json/ExpectRecord.h"

#include "FormatError.h"
#include "text/Text.h"
#include "json/JsonReader.h"

#include <algorithm>

namespace sightline::expect {
namespace {

class Record final : public JsonTarget {
public:
    /// `otherFor` gives the target for a key that is no field's, and is told the key that it resembles, if
    /// any.
    using OtherFor = std::function<Target(const std::string& key, std::string_view resembled)>;

    Record(std::vector<Field> fields, OtherFor otherFor, Action atEnd)
        : JsonTarget("an object"),
          fields_(std::move(fields)),
          otherFor_(std::move(otherFor)),
          atEnd_(std::move(atEnd)) {}

    void open(JsonContainer container) override {
        if (container != JsonContainer::Object) {
            JsonTarget::open(container);
        }
        given_.clear();
        misspelt_.clear();
    }

    JsonTarget& child(const std::string& key) override {
        const auto field = std::ranges::find(fields_, key, &Field::key);
        if (field != fields_.end()) {
            other_.reset();
            given_.push_back(&*field);
            return *field->value;
        }
        const auto resembled =
            std::ranges::find_if(fields_, [&](const Field& known) { return looksLike(key, known.key); });
        if (resembled != fields_.end()) {
            misspelt_.emplace(&*resembled, key);
        }
        return *(other_ = otherFor_(key, resembled == fields_.end() ? "" : resembled->key));
    }

    bool dropNullChild() override {
        if (!other_) {
            given_.pop_back();
        }
        return !other_;
    }

    void close(JsonContainer /*container*/) override {
        for (const Field& field : fields_) {
            if (field.need == Need::Required && std::ranges::count(given_, &field) == 0) {
                const QString clue =
                    misspelt_.contains(&field) ? "; there is only " + inQuotes(misspelt_[&field]) : "";
                throw FormatError(inQuotes(field.key) + " is missing" + clue);
            }
        }
        if (atEnd_) {
            atEnd_();
        }
    }

private:
    std::vector<Field> fields_;
    OtherFor otherFor_;
    Action atEnd_;
    Target other_; ///< Set while the key under way is no field's.
    std::vector<const Field*> given_;
    std::map<const Field*, std::string> misspelt_;
};

} // namespace

Target record(JsonReader& reader, std::vector<Field> fields, Sink<UnknownKey> unknown, Action atEnd) {
    auto keep = [&reader, unknown = std::move(unknown)](const std::string& key, std::string_view resembled) {
        if (!resembled.empty()) {
            reader.warn("the key " + inQuotes(key) + " is unknown; did you mean " + inQuotes(resembled) +
                        "?");
        }
        return verbatim([&unknown, key](JsonText value) { unknown({key, std::move(value)}); });
    };
    return std::make_shared<Record>(std::move(fields), std::move(keep), std::move(atEnd));
}

Target excerpt(std::vector<Field> fields) {
    return std::make_shared<Record>(
        std::move(fields), [skip = anything()](const std::string&, std::string_view) { return skip; },
        Action());
}

} // namespace sightline::expect
