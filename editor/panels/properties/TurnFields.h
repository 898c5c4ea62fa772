#pragma once

#include "edit/EditRefused.h"
#include "widgets/ValueWords.h"
#include "widgets/Words.h"

#include <bit>

namespace sightline {

// What the fields of a rotator and of the turning view share.

inline QStringList turnNames() {
    QStringList names;
    for (const Turn turn : allTurns) {
        names << spelled(turn);
    }
    return names;
}

/// If the opening turn is the one barred, the first that is still allowed takes over.
void allowTurn(auto& turning, Turn turn, bool allowed) {
    turning.turns.set(turn, allowed);
    if (turning.turns.empty()) {
        throw EditRefused(Text::tr("what turns needs an allowed turn").toStdString());
    }
    if (!turning.turns.contains(turning.turn)) {
        turning.turn = turnOf(std::countr_zero(turning.turns.bits()));
    }
}

} // namespace sightline
