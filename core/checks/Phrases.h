#pragma once

#include "checks/Problem.h"
#include "level/GameValues.h"
#include "level/StageLabel.h"

namespace sightline::checks {

inline std::string quoted(const Body& body) {
    return '"' + body.id + '"';
}

inline std::string quoted(const Fixture& fixture) {
    return '"' + fixture.id + '"';
}

/// Such as `The plate "seal"`.
inline std::string introduced(const Fixture& fixture) {
    return "The " + fixture.kindName() + " " + quoted(fixture);
}

/// Such as `"crank"`, or `"crank" and what is geared with it`.
inline std::string quoted(const Level& level, const Train& train, BodyIndex named) {
    return quoted(level.body(named)) + (train.size() > 1 ? " and what is geared with it" : "");
}

inline std::string spelled(Cell cell) {
    return '(' + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ", " + std::to_string(cell.z) + ')';
}

inline std::string stageName(const Level& level, StageIndex stage) {
    return "stage " + labelOfStage(level, stage);
}

inline Problem::Subject subjectFor(ValueOwner owner) {
    return std::visit([](auto handle) { return Problem::Subject(handle); }, owner);
}

/// It must not be the whole level.
inline std::string nameOf(const Level& level, const Problem::Subject& subject) {
    if (const auto* fixture = std::get_if<FixtureHandle>(&subject)) {
        return quoted(*findFixture(level, *fixture).value().fixture);
    }
    const auto* stage = std::get_if<StageIndex>(&subject);
    return stage != nullptr ? stageName(level, *stage) : quoted(level.body(std::get<Handle>(subject)));
}

/// Such as `a, b, c and 7 more`.
inline std::string someOf(std::size_t count, const std::function<std::string(std::size_t)>& nameAt) {
    const std::size_t named = std::min<std::size_t>(count, 3);
    std::string text;
    for (std::size_t index = 0; index < named; ++index) {
        text += index == 0 ? "" : index + 1 == count ? " and " : ", ";
        text += nameAt(index);
    }
    return named == count ? text : text + " and " + std::to_string(count - named) + " more";
}

inline std::string someOf(const Level& level, const std::vector<Problem::Subject>& subjects) {
    return someOf(subjects.size(), [&](std::size_t index) { return nameOf(level, subjects[index]); });
}

inline std::string countedMoves(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " move" : " moves");
}

} // namespace sightline::checks
