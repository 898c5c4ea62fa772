#pragma once

#include "level/Level.h"
#include "rules/Timeline.h"

#include <nlohmann/json.hpp>

// What a game needs beyond the look: the `extras` of each kind of node. Lengths are in cells, and defaults
// are spelled out. Each function throws `FormatError` if the designer's own extras are not JSON.
namespace sightline::gltf {

nlohmann::json levelData(const Level& level);
nlohmann::json pieceData(const Level& level, const Piece& piece);
nlohmann::json mirrorData(const Level& level, const Mirror& mirror);
nlohmann::json fixtureNodeData(const Level& level, const Fixture& fixture);
/// Of one of the game's own fixtures.
nlohmann::json valuesData(const Level& level, const Fixture& fixture);
nlohmann::json propNodeData(const Fixture& prop);
nlohmann::json startData(Cell start);
nlohmann::json goalData(const Level& level, StageIndex index);
nlohmann::json cameraData();
nlohmann::json reflectionData(const Mirror& mirror);
nlohmann::json twinData(const Piece& source, const Mirror& mirror);
nlohmann::json collisionData(const Piece& source);
nlohmann::json solutionData(const Level& level, const Timeline& solution);

} // namespace sightline::gltf
