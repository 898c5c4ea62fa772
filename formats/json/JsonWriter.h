#pragma once

#include "grid/Cell.h"
#include "level/UnknownKeys.h"

#include <string_view>

// JSON laid out for people and for diffs. No locale has a say in it.
namespace sightline {

/// A string, escaped only where JSON demands it.
JsonText toJson(std::string_view text);

template <typename Tag>
JsonText toJson(GridVector<Tag> vector) {
    return '[' + std::to_string(vector.x) + ", " + std::to_string(vector.y) + ", " +
           std::to_string(vector.z) + ']';
}

/// Appends one JSON value to a text, piece by piece.
class JsonWriter {
public:
    enum class Layout : std::uint8_t { OneLine, LinePerItem };

    void openObject(Layout layout = Layout::OneLine) { open('{', '}', layout); }
    void openList(Layout layout = Layout::OneLine) { open('[', ']', layout); }
    void close();

    /// In an object, a key comes before each value and each `open`.
    JsonWriter& key(std::string_view name);

    void json(std::string_view value);
    void text(std::string_view value) { json(toJson(value)); }
    void boolean(bool value) { json(value ? "true" : "false"); }
    void integer(int value) { json(std::to_string(value)); }
    /// The shortest spelling that reads back as the same number.
    void number(double value);

    template <typename Tag>
    void vector(GridVector<Tag> value) {
        json(toJson(value));
    }

    /// A key with its value.
    void textUnlessEmpty(std::string_view name, std::string_view value) {
        if (!value.empty()) {
            key(name).text(value);
        }
    }

    void members(const UnknownKeys& keys);

    const std::string& result() const { return text_; }

private:
    struct Open {
        char closer;
        Layout layout;
        bool empty = true;
    };

    void open(char opener, char closer, Layout layout);
    void beginItem();
    void breakLine();

    std::string text_;
    std::vector<Open> open_;
    bool afterKey_ = false;
};

} // namespace sightline
