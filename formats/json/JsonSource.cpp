#include "json/JsonSource.h"

#include "text/Text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace sightline {

JsonSource::JsonSource(const QByteArray& bytes) : text_(toUtf8(bytes)) {
    // A binary file may hold JSON further on.
    if (looksLikeJson() || textFrom({}).startsWith('/')) {
        scan();
    }
}

QByteArrayView JsonSource::textFrom(const JsonMark& mark) const {
    return {std::find_if_not(text_.begin() + mark.offset, text_.end(), isSpace), text_.end()};
}

bool JsonSource::looksLikeJson() const {
    const QByteArrayView root = textFrom({});
    return root.startsWith('{') || root.startsWith('[');
}

std::optional<JsonMark> JsonSource::rootMember(const std::string& key) const {
    const auto found = rootMembers_.find(key);
    return found == rootMembers_.end() ? std::nullopt : std::optional(JsonMark{found->second, key});
}

bool JsonSource::declaresFormat(std::string_view signature) const {
    constexpr std::size_t roomForSpaces = 64;
    const std::optional<JsonMark> format = rootMember("format");
    const QByteArrayView rest = format ? textFrom(*format) : QByteArrayView();
    return folded(std::string_view(rest.begin(), rest.end()).substr(0, roomForSpaces))
        .starts_with('"' + std::string(signature) + '"');
}

std::size_t JsonSource::itemsIn(const std::string& key) const {
    const std::optional<JsonMark> member = rootMember(key);
    return member ? itemCounts_.at(member->offset) : 0;
}

void JsonSource::scan() {
    qsizetype depth = 0;
    qsizetype stringStart = 0;
    qsizetype previous = 0; // The last character that is neither space nor comment.
    bool commaFollowsValue = false;
    std::size_t beforeAnyMember = 0;
    std::size_t* items = &beforeAnyMember;
    for (qsizetype at = 0; at < text_.size(); ++at) {
        switch (text_.at(at)) {
        case ' ':
        case '\t':
        case '\r':
        case '\n':
            continue;
        case '/':
            at = blankComment(at);
            continue;
        case '"':
            stringStart = at;
            at = skipString(at);
            break;
        case ':':
            if (depth == 1 && text_.at(previous) == '"') {
                noteRootMember(QByteArrayView(text_).first(previous + 1).sliced(stringStart), at);
                items = &itemCounts_[at + 1];
            }
            break;
        case ',':
            commaFollowsValue = text_.at(previous) != '{' && text_.at(previous) != '[';
            break;
        case '{':
        case '[':
            *items += ++depth == 3 ? 1 : 0;
            break;
        case '}':
        case ']':
            --depth;
            if (text_.at(previous) == ',' && commaFollowsValue) {
                text_[previous] = ' ';
            }
            break;
        default:
            break;
        }
        previous = at;
    }
    balanced_ = balanced_ && depth == 0;
}

qsizetype JsonSource::skipString(qsizetype start) {
    qsizetype at = start + 1;
    for (; at < text_.size() && text_.at(at) != '\n'; at += text_.at(at) == '\\' ? 2 : 1) {
        if (text_.at(at) == '"') {
            return at;
        }
    }
    balanced_ = false;
    return std::min(at, text_.size() - 1);
}

qsizetype JsonSource::blankComment(qsizetype start) {
    const QByteArrayView rest = QByteArrayView(text_).sliced(start);
    qsizetype length = 0;
    if (rest.startsWith("//")) {
        length = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
    } else if (const qsizetype close = rest.startsWith("/*") ? rest.indexOf("*/", 2) : -1; close >= 0) {
        length = close + 2;
    } else {
        balanced_ = false;
        return text_.size() - 1;
    }
    std::ranges::replace_if(std::span(text_.data() + start, static_cast<std::size_t>(length)),
                            std::not_fn(isSpace), ' ');
    hadComments_ = true;
    return start + length - 1;
}

void JsonSource::noteRootMember(QByteArrayView quotedKey, qsizetype colon) {
    const auto key = nlohmann::json::parse(quotedKey.begin(), quotedKey.end(), nullptr, false);
    if (key.is_string()) {
        rootMembers_.emplace(key.get<std::string>(), colon + 1);
    }
}

} // namespace sightline
