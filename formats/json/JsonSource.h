#pragma once

#include <QByteArray>

#include <map>
#include <optional>
#include <string>

namespace sightline {

/// Where a value starts in a `JsonSource`.
struct JsonMark {
    qsizetype offset = 0;
    std::string path; ///< Such as "pieces[3].at". Empty for the root.
};

/// JSON as people have it, made fit for a strict parser: UTF-8, with spaces in place of comments and trailing
/// commas, so that lines keep their numbers. It takes any bytes and refuses nothing; that is left to
/// `JsonReader`.
class JsonSource {
public:
    explicit JsonSource(const QByteArray& bytes);

    const QByteArray& text() const { return text_; }
    /// The text from the first character of a value on.
    QByteArrayView textFrom(const JsonMark& mark) const;

    bool hadComments() const { return hadComments_; }

    /// Whether the text starts as an object or a list does.
    bool looksLikeJson() const;

    /// False if a bracket or a quote is left open. Then the text is no JSON, and `rootMember` only guesses.
    bool isBalanced() const { return balanced_; }

    /// The value of a key of the root object, so that a reader can take those in the order that it needs.
    std::optional<JsonMark> rootMember(const std::string& key) const;

    /// Whether the root's "format" is that text, in any letter case.
    bool declaresFormat(std::string_view signature) const;

    /// Of such a value that is a list: how many objects and lists it holds.
    std::size_t itemsIn(const std::string& key) const;

private:
    void scan();
    /// Each of these takes the offset of a first character, and returns that of the last.
    qsizetype skipString(qsizetype start);
    qsizetype blankComment(qsizetype start);
    void noteRootMember(QByteArrayView quotedKey, qsizetype colon);

    QByteArray text_;
    std::map<std::string, qsizetype> rootMembers_;
    std::map<qsizetype, std::size_t> itemCounts_; ///< By the members' offsets.
    bool hadComments_ = false;
    bool balanced_ = true;
};

} // namespace sightline
