#pragma once

#include "rules/Skills.h"
#include "widgets/ValueWords.h"

// Intents in words. All of it is plain text, with the designer's ids as they were typed.
namespace sightline {

/// Its piece, and its cell at the opening: "tower (3, 2, 1)".
QString spelled(const Level& level, const Seat& seat);

/// Such as `ride “ferry”`.
QString phraseOf(const Level& level, const Deed& deed);
/// Such as `Every win must press “seal”, and then ride “ferry”`.
QString sentenceOf(const Level& level, const Intent& intent);

/// Such as "riding, plates".
QString spelled(Skills skills);

} // namespace sightline
