#include "FreeWalkingLosses.h"

#include "level/Wiring.h"

namespace sightline {

Warnings freeWalkingLossesOf(const Level& level, const QString& holder) {
    std::set<std::string> kinds;
    forEachFixture(level, [&](const Fixture& fixture) {
        kinds.insert(fixture.other() != nullptr ? "other" : fixture.kindName());
    });
    bool hasLocks = !std::ranges::all_of(level.pieces, &Piece::carries) ||
                    !std::ranges::all_of(level.pieces, &Body::draggable) ||
                    !std::ranges::all_of(level.mirrors, &Body::draggable);
    forEachChange(level, [&](const Change& change) { hasLocks = hasLocks || change.draggable; });
    const std::initializer_list<std::pair<bool, const char*>> parts{
        {level.walksFreely(), "free walking"},
        {level.rules.walls, "walking on walls"},
        {level.rules.view.has_value(), "the turning view"},
        {kinds.contains("plate"), "plates"},
        {kinds.contains("door"), "doors"},
        {kinds.contains("prop"), "props"},
        {kinds.contains("other"), "fixtures of other kinds"},
        {!gearTrainsOf(level).empty(), "gears"},
        {hasLocks, "locks on movers"},
        {std::ranges::any_of(level.stages, [](const Stage& stage) { return stage.on.has_value(); }),
         "goals that move with a piece"},
        {!level.intents.empty(), "intents"},
        {!level.types.empty(), "the game's own types"},
        {!level.prefabs.empty(), "the links of prefabs"},
        {level.look != Look(), "the look"},
        {std::ranges::any_of(level.materials, [](const Material& material) { return material.glow > 0; }),
         "glow"}};
    QStringList lost;
    for (const auto& [applies, what] : parts) {
        if (applies) {
            lost << what;
        }
    }
    return lost.empty() ? Warnings()
                        : Warnings{"the level loses what " + holder + " cannot hold: " + lost.join(", ")};
}

} // namespace sightline
