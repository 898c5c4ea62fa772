#include "json/JsonWriter.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace sightline {

JsonText toJson(std::string_view text) {
    // Nearly all text needs no escape, and a big level has millions of keys.
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        return JsonText(1, '"').append(text) + '"';
    }
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void JsonWriter::open(char opener, char closer, Layout layout) {
    beginItem();
    text_ += opener;
    open_.push_back({closer, layout});
}

void JsonWriter::close() {
    const Open closed = open_.back();
    open_.pop_back();
    if (closed.layout == Layout::LinePerItem && !closed.empty) {
        breakLine();
    }
    text_ += closed.closer;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    text_ += ": ";
    afterKey_ = true;
    return *this;
}

void JsonWriter::json(std::string_view value) {
    beginItem();
    text_ += value;
}

void JsonWriter::number(double value) {
    json(nlohmann::json(value).dump());
}

void JsonWriter::members(const UnknownKeys& keys) {
    for (const auto& [name, value] : keys) {
        key(name).json(value);
    }
}

void JsonWriter::beginItem() {
    if (std::exchange(afterKey_, false) || open_.empty()) {
        return;
    }
    const bool isFirst = std::exchange(open_.back().empty, false);
    if (!isFirst) {
        text_ += ',';
    }
    if (open_.back().layout == Layout::LinePerItem) {
        breakLine();
    } else if (!isFirst) {
        text_ += ' ';
    }
}

void JsonWriter::breakLine() {
    const auto depth = std::ranges::count(open_, Layout::LinePerItem, &Open::layout);
    text_ += '\n';
    text_.append(2 * static_cast<std::size_t>(depth), ' ');
}

} // namespace sightline
