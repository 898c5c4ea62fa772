#include "gltf/GameData.h"

#include "FormatError.h"
#include "gltf/DataValues.h"
#include "grid/Space.h"
#include "level/GameValues.h"
#include "play/Footprints.h"
#include "text/ColorText.h"
#include "json/JsonWriter.h"

namespace sightline::gltf {
namespace {

using nlohmann::json;

/// Goes up when a key changes its meaning or goes away.
constexpr int layoutVersion = 1;

json slideData(const Slide& slide) {
    return {{"min", listOf(slide.range.min)}, {"max", listOf(slide.range.max)}};
}

json turnsData(Turn opening, TurnSet allowed) {
    json turns = json::array();
    for (const Turn turn : allTurns) {
        if (allowed.contains(turn)) {
            turns.push_back(quartersOf(turn));
        }
    }
    return {{"turn", quartersOf(opening)}, {"turns", turns}};
}

json rotateData(const Rotate& rotate) {
    json data = turnsData(rotate.turn, rotate.turns);
    data["axis"] = std::string{nameOf(rotate.axis)};
    return data;
}

json sidesData(SideSet sides) {
    json names = json::array();
    for (const Side side : allSides) {
        if (sides.contains(side)) {
            names.push_back(nameOf(side));
        }
    }
    return names;
}

json withUserData(json data, const JsonText& extras) {
    if (!extras.empty()) {
        data["user"] = json::parse(extras, nullptr, false);
        if (data["user"].is_discarded()) {
            throw FormatError("the extras of a " + QString::fromStdString(data["kind"]) +
                              " are not valid JSON");
        }
    }
    return data;
}

json bodyData(const Level& level, const char* kind, const Body& body) {
    json data{{"kind", kind}, {"id", body.id}, {"at", listOf(body.at)}, {"present", body.present}};
    if (body.slide) {
        data["slide"] = slideData(*body.slide);
    }
    if (!body.draggable) {
        data["draggable"] = false;
    }
    if (body.gear) {
        data["gear"] = {{"with", level.body(body.gear->with).id}, {"reverse", body.gear->isReversed}};
    }
    if (body.grip.isHidden) {
        data["grip"]["hidden"] = true;
    }
    if (const std::optional<Spot>& place = body.grip.place) {
        data["grip"]["at"] = listOf(place->cell);
        data["grip"]["side"] = nameOf(place->up);
    }
    return withUserData(std::move(data), body.extras);
}

/// Rows along z, which keep a solid model to a fraction of a list of its cells.
json cellRuns(const BlockStore& blocks) {
    std::vector<Cell> cells;
    cells.reserve(blocks.cellCount());
    blocks.forEachCell([&](Cell cell) { cells.push_back(cell); });
    std::ranges::sort(cells);

    json runs = json::array();
    for (auto first = cells.begin(); first != cells.end();) {
        auto end = first + 1;
        while (end != cells.end() && *end == end[-1] + along(Axis::Z)) {
            ++end;
        }
        runs.push_back({first->x, first->y, first->z, end - first});
        first = end;
    }
    return runs;
}

json blockData(const Block& block) {
    json data{{"at", listOf(block.at)},
              {"size", block.size},
              {"cuts", block.form.cuts().bits()},
              {"unseen", sidesData(block.unseen)},
              {"walkable", block.walkable.contains(Side::PosY)}};
    if (block.isPartlyWalkable()) {
        data["walkableSides"] = sidesData(block.walkable);
    }
    if (block.form.isWedge()) {
        data["shape"] = nameOf(block.form.kind());
        data["open"] = sidesData(SideSet{block.form.openSides()[0], block.form.openSides()[1]});
    }
    return data;
}

/// The blocks that the rules treat as more than filled cells.
json specialBlocks(const BlockStore& blocks) {
    json list = json::array();
    blocks.forEachBlock([&](const Block& block) {
        if (!block.form.isCube() || !block.unseen.empty() || block.walkable != everySide) {
            list.push_back(blockData(block));
        }
    });
    return list;
}

json changeData(const Level& level, const Change& change) {
    json data{{"id", level.body(change.subject).id}};
    if (change.present) {
        data["present"] = *change.present;
    }
    if (change.at) {
        data["at"] = listOf(*change.at);
    }
    if (change.turn) {
        data["turn"] = quartersOf(*change.turn);
    }
    if (change.slide) {
        data["slide"] = slideData(*change.slide);
    }
    if (change.material) {
        data["material"] = level.materials[*change.material].id;
    }
    if (change.draggable) {
        data["draggable"] = *change.draggable;
    }
    return data;
}

json changesData(const Level& level, const std::vector<Change>& changes) {
    json list = json::array();
    for (const Change& change : changes) {
        list.push_back(changeData(level, change));
    }
    return list;
}

json valueData(const FieldValue& value) {
    return json::parse(std::holds_alternative<std::string>(value) ? toJson(textOf(value)) : textOf(value));
}

json fieldsData(const FieldValues& values, const GameType* type) {
    json data = json::object();
    for (const auto& [id, value] : valuesForTheGame(values, type)) {
        data[id] = valueData(value);
    }
    return data;
}

json typeData(const GameType& type) {
    json fields = json::array();
    for (const TypeField& field : type.fields) {
        json& data =
            fields.emplace_back(json{{"id", field.id},
                                     {"type", TypeField::kindNames[static_cast<std::size_t>(field.kind)]},
                                     {"default", valueData(defaultOf(field))}});
        if (field.kind == TypeField::Kind::Choice) {
            data["choices"] = field.choices;
        }
    }
    return {{"id", type.id},
            {"for", GameType::subjectNames[static_cast<std::size_t>(type.subject)]},
            {"icon", GameType::iconNames[static_cast<std::size_t>(type.icon)]},
            {"color", hexOf(type.color)},
            {"fields", fields}};
}

json fixtureData(const Level& level, const Fixture& fixture) {
    json data{{"kind", fixture.kindName()},
              {"id", fixture.id},
              {"at", listOf(fixture.place.cell)},
              {"side", nameOf(fixture.place.up)}};
    if (const Plate* plate = fixture.plate()) {
        data["then"] = changesData(level, plate->then);
        if (plate->release) {
            data["release"] = changesData(level, *plate->release);
        }
    } else if (const Door* door = fixture.door(); door != nullptr && door->to) {
        data["to"] = findFixture(level, *door->to).value().fixture->id;
    } else if (const Prop* prop = fixture.prop()) {
        data["model"] = prop->model;
    } else if (fixture.other() != nullptr) {
        data["values"] = valuesData(level, fixture);
    }
    return withUserData(std::move(data), fixture.extras);
}

json moveData(const Level& level, const Move& move) {
    json data{{"stage", move.stage + 1}, {"id", level.body(move.body).id}};
    const bool rotates = level.rotateOf(move.body) != nullptr;
    data[rotates ? "turn" : "offset"] = rotates ? json(quartersOf(move.to.turn)) : listOf(move.to.offset);
    if (move.notches != 0) {
        data["notches"] = move.notches;
    }
    return data;
}

/// With the keys of a level file. Null if there is nothing to tell.
json lookData(const Look& look) {
    json data;
    for (const auto& [key, color] : {std::pair("horizon", look.horizon),
                                     {"top", look.top},
                                     {"left", look.left},
                                     {"right", look.right}}) {
        if (color) {
            data[key] = hexOf(*color);
        }
    }
    if (look.mist) {
        data["mist"] = {
            {"color", hexOf(look.mist->color)}, {"top", look.mist->top}, {"bottom", look.mist->bottom}};
    }
    if (look.water) {
        data["water"] = {{"color", hexOf(look.water->color)},
                         {"height", look.water->height},
                         {"reflection", look.water->reflection}};
    }
    return data;
}

} // namespace

json valuesData(const Level& level, const Fixture& fixture) {
    return fieldsData(fixture.other()->values, typeOf(level, fixture));
}

json levelData(const Level& level) {
    json data{{"kind", "level"},
              {"layout", layoutVersion},
              {"title", level.name},
              {"cellSize", level.cellSize},
              {"background", hexOf(level.background)},
              {"collisions", level.rules.collisions},
              {"stages", level.stages.size()}};
    data["ladders"] = json::array();
    for (const Material& material : level.materials) {
        if (material.isLadder) {
            data["ladders"].push_back(material.id);
        }
    }
    if (const json look = lookData(level.look); !look.is_null()) {
        data["look"] = look;
    }
    data["walk"] = level.firstPerson.values;
    if (level.walksFreely()) {
        data["walking"] = "free";
        data["walls"] = level.rules.walls;
        if (const std::optional<TurningView>& view = level.rules.view) {
            data["view"] = turnsData(view->turn, view->turns);
        }
    }
    for (const GameType& type : level.types) {
        data["types"].push_back(typeData(type));
    }
    if (level.intendedMoves) {
        data["intendedMoves"] = *level.intendedMoves;
    }
    return withUserData(std::move(data), level.extras);
}

json pieceData(const Level& level, const Piece& piece) {
    json data = bodyData(level, "piece", piece);
    if (piece.rotate) {
        data["rotate"] = rotateData(*piece.rotate);
    }
    if (!piece.carries) {
        data["carries"] = false;
    }
    if (!piece.type.empty() || !piece.values.empty()) {
        data["type"] = piece.type;
        data["values"] = fieldsData(piece.values, typeOf(level, piece));
    }
    for (const Fixture& fixture : piece.fixtures) {
        data["fixtures"].push_back(fixtureData(level, fixture));
    }
    data["cells"] = cellRuns(piece.blocks);
    data["blocks"] = specialBlocks(piece.blocks);
    return data;
}

json mirrorData(const Level& level, const Mirror& mirror) {
    json data = bodyData(level, "mirror", mirror);
    data["facing"] = std::string{nameOf(mirror.facing)};
    data["width"] = mirror.width;
    data["height"] = mirror.height;
    return data;
}

json fixtureNodeData(const Level& level, const Fixture& fixture) {
    json data{{"kind", "fixture"},
              {"fixture", fixture.kindName()},
              {"id", fixture.id},
              {"side", nameOf(fixture.place.up)}};
    if (fixture.other() != nullptr) {
        data["values"] = valuesData(level, fixture);
    }
    return withUserData(std::move(data), fixture.extras);
}

json propNodeData(const Fixture& prop) {
    return withUserData(
        {{"kind", "prop"}, {"id", prop.id}, {"model", prop.prop()->model}, {"side", nameOf(prop.place.up)}},
        prop.extras);
}

json startData(Cell start) {
    return {{"kind", "start"}, {"cell", listOf(start)}};
}

json goalData(const Level& level, StageIndex index) {
    const Stage& stage = level.stages[index];
    json data{{"kind", "goal"},
              {"stage", index + 1},
              {"cell", listOf(stage.goal)},
              {"hint", stage.hint},
              {"then", changesData(level, stage.then)}};
    if (goalCarrierOf(level, index)) {
        data["on"] = level.body(*stage.on).id;
    }
    return withUserData(std::move(data), stage.extras);
}

json reflectionData(const Mirror& mirror) {
    const Vec3 corner = toVec3(mirror.at);
    const Vec3 across = toVec3(along(mirror.widthAxis(), mirror.width));
    const Vec3 up = toVec3(along(Axis::Y, mirror.height));
    const Vec3 behind = corner + (across + up) / 2.0 - 1.0;
    json planes = json::array();
    const auto addPlane = [&](const Vec3& point, const Vec3& normal) {
        const Vec3 inward = glm::normalize(normal) * (glm::dot(normal, behind - point) < 0 ? -1.0 : 1.0);
        planes.push_back(
            {inward.x + 0.0, inward.y + 0.0, inward.z + 0.0, 0.0 - glm::dot(inward, point)}); // No -0.
    };
    addPlane(corner, toVec3(along(mirror.facing)));
    for (const auto& [point, edge] : {std::pair(corner, across), std::pair(corner + up, across),
                                      std::pair(corner, up), std::pair(corner + across, up)}) {
        addPlane(point, glm::cross(edge, Vec3(1.0)));
    }
    return {{"kind", "reflection"}, {"mirror", mirror.id}, {"planes", planes}};
}

json twinData(const Piece& source, const Mirror& mirror) {
    return {{"kind", "twin"}, {"source", source.id}, {"mirror", mirror.id}};
}

json collisionData(const Piece& source) {
    return {{"kind", "collision"}, {"source", source.id}};
}

json solutionData(const Level& level, const Timeline& solution) {
    json moves = json::array();
    json routes = json::array();
    for (const Timeline::Step& step : solution.steps) {
        if (!step.isWalk()) {
            moves.push_back(step.move
                                ? moveData(level, *step.move)
                                : json{{"stage", step.before.stage + 1}, {"view", quartersOf(*step.view)}});
            continue;
        }
        json& points = routes.emplace_back(json::array());
        for (const Vec3& feet : footprintsOf(level, step)) {
            points.push_back({feet.x, feet.y, feet.z});
        }
    }
    return {{"moves", moves}, {"routes", routes}};
}

json cameraData() {
    return {{"kind", "camera"}};
}

} // namespace sightline::gltf
