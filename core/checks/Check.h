#pragma once

#include "checks/CheckContext.h"

namespace sightline::checks {

/// One rule. If a part throws `OutOfBudget` or `TooBig`, it is unfinished, and what it has found stands.
struct Check {
    std::string_view code;
    Severity severity = Severity::Error;
    void (*look)(CheckContext&) = nullptr;   ///< The part that needs no search.
    void (*search)(CheckContext&) = nullptr; ///< Runs after every check's `look`.
    bool isSpoiler = false;
    std::optional<Walking> onlyUnder; ///< A code may have a check for each rule set.
};

// Each is in a file of its own.
extern const Check noStart;
extern const Check noGoal;
extern const Check unsolvable;
extern const Check neverFloor;
extern const Check overlap;
extern const Check shortcut;
extern const Check stuckMover;
extern const Check unusedMover;
extern const Check freeStage;
extern const Check deadEnd;
extern const Check hiddenByCurve;
extern const Check needsFreeWalking;
extern const Check goalOnMover;
extern const Check neverSpot;
extern const Check stuckTrain;
extern const Check freeDeadEnd;
extern const Check fixtureOffSpot;
extern const Check unusedFixture;
extern const Check hiddenTarget;
extern const Check propOnSeam;
extern const Check unknownProp;
extern const Check brokenReference;
extern const Check misfitValue;
extern const Check unreachedFixture;
extern const Check intentAvoided;
extern const Check neededSkills;
extern const Check estimatedDifficulty;

} // namespace sightline::checks
