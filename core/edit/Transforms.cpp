#include "edit/Transforms.h"

#include "edit/Attachments.h"
#include "edit/BodyEdits.h"
#include "edit/GearEdits.h"
#include "edit/GroupEdits.h"
#include "edit/Selecting.h"

#include <algorithm>

namespace sightline {
namespace {

/// What a body's own fields, and the changes to it, go through.
struct Carrying {
    std::function<Cell(Cell)> at;
    int turnSign = 1;
};

Carrying carryPiece(Level& level, Piece& piece, const Isometry& by) {
    moveContents(level, piece.handle, by.withoutShift());
    if (!piece.rotate) {
        return {by};
    }
    const Side axis = by(sideOf(piece.rotate->axis, true));
    const int sign = isPositive(axis) != by.reflects() ? 1 : -1;
    const auto carried = [sign](Turn turn) { return turnOf(sign * quartersOf(turn)); };
    piece.rotate->axis = axisOf(axis);
    piece.rotate->turn = carried(piece.rotate->turn);
    piece.rotate->turns = piece.rotate->turns.mapped(allTurns, carried);
    return {by, sign};
}

/// The glass goes where it is taken. It can only face the player, so its front may change sides.
Carrying carryMirror(Mirror& mirror, const Isometry& by) {
    const Side front = by(sideOf(mirror.facing, true));
    if (axisOf(front) == Axis::Y) {
        throw EditRefused("a mirror must stay upright");
    }
    const auto cellsAt = [before = mirror, by](Cell at) { return by(before.frontCells(at)); };
    if (by.withoutShift() != Isometry()) {
        mirror.grip.place.reset();
    }
    mirror.facing = axisOf(front);
    mirror.width = cellsAt({}).extent(mirror.widthAxis());
    mirror.height = cellsAt({}).extent(Axis::Y);
    return {[cellsAt, front](Cell at) {
        return cellsAt(at).min + along(axisOf(front), isPositive(front) ? 0 : 1);
    }};
}

void carryBody(Level& level, Handle handle, const Isometry& by) {
    Piece* piece = level.findPiece(handle);
    const Carrying carrying =
        piece != nullptr ? carryPiece(level, *piece, by) : carryMirror(*level.findMirror(handle), by);
    Body& body = level.body(handle);
    body.at = carrying.at(body.at);
    const std::optional<Axis> slideAxis = body.slide ? onlyAxisOf(body.slide->range) : std::nullopt;
    if (carrying.turnSign < 0 || (slideAxis && !isPositive(by(sideOf(*slideAxis, true))))) {
        reverseInTrain(level, handle);
    }
    if (body.slide) {
        body.slide->range = by(body.slide->range);
    }
    forEachChangeTo(level, handle, [&](Change& change) {
        if (change.at) {
            change.at = carrying.at(*change.at);
        }
        if (change.slide) {
            change.slide->range = by(change.slide->range);
        }
        if (change.turn) {
            change.turn = turnOf(carrying.turnSign * quartersOf(*change.turn));
        }
    });
}

bool fills(const Picture& picture, const Selection& selection, Cell cell) {
    return std::ranges::any_of(selectedBlocks(picture.level(), selection), [&](const auto& entry) {
        return entry.second.isFilled(
            placementOf(picture.level(), picture.arrangement(), entry.first).inverse()(cell));
    });
}

Cell carriedMarker(const Picture& picture, const Selection& selection, const Isometry& by, Cell marker) {
    const Level& level = picture.level();
    const auto through = [&](const Reflection& reflection, Cell real) {
        const bool glassGoesAlong = std::ranges::any_of(level.mirrors, [&](const Mirror& mirror) {
            const Cell origin = picture.arrangement()[*level.find(mirror.handle)].origin();
            return selection.bodies.contains(mirror.handle) &&
                   reflection.planeOn(mirror.facing) == origin[mirror.facing];
        });
        return glassGoesAlong ? by(reflection(real)) : reflection(by(real));
    };
    if (fills(picture, selection, marker)) {
        return by(marker);
    }
    if (level.walksFreely()) {
        return marker;
    }
    // Only a marker's tile counts, so its cell may lie anywhere on the line of sight.
    if (const Sight sight = picture.at(tileOf(marker), Half::Left); sight.isTop()) {
        return fills(picture, selection, sight.cell) ? through(sight.reflection, sight.cell) : marker;
    }
    const MirrorSet mirrors(level, picture.arrangement());
    for (const MirrorSet::View& view : mirrors.views()) {
        if (!pieceAt(level, picture.arrangement(), marker) &&
            fills(picture, selection, view.reflection(marker))) {
            return through(view.reflection, view.reflection(marker));
        }
    }
    return marker;
}

/// A part of the selection, and where it goes.
struct Cargo {
    Selection things;
    Isometry by;
};

void carryMarker(Cell& marker, const Picture& picture, const std::vector<Cargo>& cargoes) {
    for (const auto& [things, by] : cargoes) {
        if (const Cell carried = carriedMarker(picture, things, by, marker); carried != marker) {
            marker = carried;
            return;
        }
    }
}

void carryMarkers(Level& level, const Picture& picture, const std::vector<Cargo>& cargoes) {
    if (level.start) {
        carryMarker(*level.start, picture, cargoes);
    }
    for (StageIndex stage = 0; stage < level.stages.size(); ++stage) {
        if (!goalCarrierOf(level, stage)) {
            carryMarker(level.stages[stage].goal, picture, cargoes);
        }
    }
}

/// One that goes whole is only placed anew, so its prefab stays as it is.
void carryInstances(Level& level, const Cargo& cargo) {
    for (Prefab& prefab : level.prefabs) {
        for (Instance& instance : prefab.instances) {
            if (std::ranges::includes(cargo.things.bodies, membersOf(level, instance.group))) {
                instance.frame = cargo.by * instance.frame;
            }
        }
    }
}

/// All are lifted before any is put down, so none is in another's way for where it was.
void carry(Level& level, const Picture& picture, std::vector<Cargo>& cargoes) {
    carryMarkers(level, picture, cargoes);
    const Arrangement& arrangement = picture.arrangement();
    Arrangement staying = arrangement;
    for (const Cargo& cargo : cargoes) {
        carryInstances(level, cargo);
        for (const Handle body : cargo.things.bodies) {
            staying[*level.find(body)].present = false;
        }
        for (const auto& [piece, blocks] : cargo.things.blocks) {
            level.findPiece(piece)->blocks.eraseEach(blocks);
        }
    }
    for (auto& [things, by] : cargoes) {
        for (const auto& [piece, blocks] : selectedBlocks(level, things)) {
            if (level.rules.collisions && arrangement[*level.find(piece)].present) {
                requireRoomFor(level, staying, moved(blocks, by * placementOf(level, arrangement, piece)));
            }
        }
        for (auto& [piece, blocks] : things.blocks) {
            const Isometry toWorld = placementOf(level, arrangement, piece);
            const Isometry within = toWorld.inverse() * by * toWorld;
            moveAttachments(level, piece, within, &blocks);
            blocks = moved(blocks, within);
            insertAll(*level.findPiece(piece), blocks);
        }
        for (const Handle body : things.bodies) {
            carryBody(level, body, by);
            const BodyIndex index = *level.find(body);
            staying[index] = arrangement[index];
            staying[index].at = by(arrangement[index].at);
        }
    }
}

} // namespace

void transformSelection(Draft& draft, const Picture& picture, const Isometry& by) {
    std::vector<Cargo> cargoes{{draft.selection, by}};
    carry(draft.level, picture, cargoes);
    draft.selection = cargoes.front().things;
}

void transformBodies(Level& level, const Isometry& by) {
    for (BodyIndex body = 0; body < level.bodyCount(); ++body) {
        carryBody(level, level.body(body).handle, by);
    }
}

void carryMarkersWith(Level& level, const std::map<Handle, Offset>& shifts) {
    std::vector<Cargo> cargoes;
    cargoes.reserve(shifts.size());
    for (const auto& [piece, by] : shifts) {
        cargoes.push_back({{.bodies = {piece}}, Isometry::shift(by)});
    }
    const Level before = level;
    carryMarkers(level, Picture(before, openingArrangement(before)), cargoes);
}

void alignSelectedBodies(Draft& draft, const Picture& picture, Axis axis, int coordinate) {
    std::map<int, Selection> byDistance;
    for (const Handle body : draft.selection.bodies) {
        byDistance[coordinate - draft.level.body(body).at[axis]].bodies.insert(body);
    }
    byDistance.erase(0);
    std::vector<Cargo> cargoes;
    cargoes.reserve(byDistance.size());
    for (const auto& [distance, bodies] : byDistance) {
        cargoes.push_back({bodies, Isometry::shift(along(axis, distance))});
    }
    carry(draft.level, picture, cargoes);
}

Isometry turnOfSelection(const Picture& picture, const Selection& selection, Rotation rotation) {
    const Level& level = picture.level();
    CellBox box = boundsOf(level, picture.arrangement(), selection).value();
    if (selection.blocks.empty() && selection.bodies.size() == 1) {
        if (const BodyIndex body = *level.find(*selection.bodies.begin()); level.rotateOf(body) != nullptr) {
            box = {picture.arrangement()[body].at, picture.arrangement()[body].at};
        }
    }
    const Isometry turn = Isometry::turn(rotation);
    const CellBox turned = turn(box);
    Offset back = box.min - turned.min;
    for (const Axis axis : allAxes) {
        // Rounding toward zero is what lets the next quarter undo this one's half cell.
        back[axis] += (box.extent(axis) - turned.extent(axis)) / 2;
    }
    return Isometry::shift(back) * turn;
}

Isometry flipOfSelection(const Picture& picture, const Selection& selection, Axis axis) {
    const CellBox box = boundsOf(picture.level(), picture.arrangement(), selection).value();
    return Isometry::flip(axis, box.min[axis] + box.max[axis] + 1);
}

std::optional<Reflection> reflectionShowing(const Picture& picture, const Selection& selection) {
    const Level& level = picture.level();
    std::optional<Reflection> best;
    int mostShown = -1;
    for (const MirrorSet::View& view : picture.mirrors().views()) {
        int shown = 0;
        for (const auto& [piece, blocks] : selectedBlocks(level, selection)) {
            blocks.forEachCell([&, toWorld = picture.frameOf(level.find(piece).value())](Cell cell) {
                for (const Axis step : allAxes) {
                    const Cell image = view.reflection(toWorld(cell));
                    const Sight sight = picture.at(tileEntering(image, Half::Left, step), Half::Left);
                    shown += sight.kind == Sight::Kind::Block && sight.reflection == view.reflection &&
                                     sight.image() == image
                                 ? 1
                                 : 0;
                }
            });
        }
        if (shown > mostShown) {
            mostShown = shown;
            best = view.reflection;
        }
    }
    return best;
}

void moveSelectionPast(Draft& draft, const Picture& picture, Offset step) {
    constexpr int mostSteps = 16;
    for (int steps = 1;; ++steps) {
        try {
            Draft tried = draft;
            transformSelection(tried, picture, Isometry::shift(step * steps));
            draft = std::move(tried);
            return;
        } catch (const EditRefused&) {
            if (steps == mostSteps) {
                throw;
            }
        }
    }
}

} // namespace sightline
