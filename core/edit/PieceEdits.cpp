#include "edit/PieceEdits.h"

#include "edit/Attachments.h"
#include "edit/BodyEdits.h"
#include "edit/Excerpt.h"
#include "edit/NewThings.h"
#include "edit/Selecting.h"
#include "level/Movers.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

constexpr int firstTravel = 2;

std::optional<Handle> loneBodyOf(const Selection& selection) {
    return selection.blocks.empty() && selection.bodies.size() == 1 ? std::optional(*selection.bodies.begin())
                                                                    : std::nullopt;
}

/// In the world's cells.
struct Lifted {
    BlockStore blocks;
    Attachments attachments;
};

/// Takes the selected blocks out of the level, pieces and all, until `putDown`.
Lifted liftBlocks(Draft& draft, const Arrangement& arrangement) {
    for (const Piece& piece : draft.level.pieces) {
        if (!draft.selection.bodies.contains(piece.handle)) {
            continue;
        }
        if (!piece.extras.empty() || isEverChanged(draft.level, piece.handle)) {
            throw EditRefused("\"" + piece.id + "\" has extras or a change, which would be lost");
        }
        if (!piece.type.empty() || !piece.values.empty()) {
            throw EditRefused("\"" + piece.id + "\" has a type or values, which would be lost");
        }
        if (isGeared(draft.level, piece.handle)) {
            throw EditRefused("\"" + piece.id + "\" is geared, which would be lost");
        }
    }
    Piece lifted;
    Attachments attachments;
    for (const auto& [piece, blocks] : selectedBlocks(draft.level, draft.selection)) {
        lifted.id = draft.level.findPiece(piece)->id;
        const Isometry toWorld = placementOf(draft.level, arrangement, piece);
        insertAll(lifted, moved(blocks, toWorld));
        attachments.add(
            detach(draft.level, piece, draft.selection.bodies.contains(piece) ? nullptr : &blocks), toWorld);
        moveSeats(draft.level, piece, noPiece, toWorld, &blocks);
    }
    std::erase_if(draft.selection.bodies,
                  [&](Handle body) { return draft.level.findMirror(body) != nullptr; });
    deleteSelection(draft);
    return {lifted.blocks, std::move(attachments)};
}

/// What was on the lifted blocks, once those are the piece's.
void putDown(Level& level, Handle piece, Attachments attachments, const Isometry& toOwn) {
    attach(level, piece, std::move(attachments), toOwn);
    moveSeats(level, noPiece, piece, toOwn);
}

/// The elbow of an L or the middle of a cross; on a bar, its first end.
Cell likelyPivotOf(const BlockStore& blocks) {
    const auto branchingAxes = [&](const Block& block) {
        return std::ranges::count_if(allAxes, [&](Axis axis) {
            return blocks.isFilled(block.at + along(axis, -1)) ||
                   blocks.isFilled(block.at + along(axis, block.size));
        });
    };
    return blocks.empty() ? Cell{} : std::ranges::max(blocks.sorted(), {}, branchingAxes).at;
}

Axis thinnestAxisOf(const BlockStore& blocks) {
    const CellBox box = blocks.bounds().value_or(CellBox{});
    return std::ranges::min({Axis::Y, Axis::X, Axis::Z}, {}, [&](Axis axis) { return box.extent(axis); });
}

/// A ladder stays one. What was a mover already keeps the colours that the designer has given it.
void paintAsMover(Level& level, Handle piece, Motion was, Motion motion) {
    const auto materialFor = [](Motion kind) {
        return kind == Motion::Sliding ? sliderMaterial() : rotatorMaterial();
    };
    const std::string usual = materialFor(was).id;
    std::optional<MaterialIndex> paint;
    BlockStore& blocks = level.findPiece(piece)->blocks;
    restyleBlocks(blocks, blocks, [&](Block& block) {
        if (const Material& own = level.materials[block.material];
            !own.isLadder && (was == Motion::Fixed || own.id == usual)) {
            paint = paint ? *paint : materialLike(level, materialFor(motion));
            block.material = *paint;
        }
    });
}

/// In every stage.
void shiftOrigin(Level& level, Handle handle, Offset by) {
    Body& body = level.body(handle);
    body.at = body.at + by;
    forEachChangeTo(level, handle, [&](Change& change) {
        if (change.at) {
            change.at = *change.at + by;
        }
    });
}

/// A new piece of these blocks that moves, and is changed, as `original` is.
Handle splitOff(Level& level, Handle original, const BlockStore& blocks) {
    BlockStore& rest = level.findPiece(original)->blocks;
    rest.eraseEach(blocks);
    Piece added = *level.findPiece(original);
    added.blocks = blocks;
    added.fixtures.clear();
    added.part.clear();
    if (!added.gear && isGeared(level, original)) {
        added.gear = Gear{original};
    }
    const Handle handle = addBody(level, added);
    attach(level, handle, detach(level, original, &blocks));
    moveSeats(level, original, handle, {}, &blocks);
    forEachChangeList(level, [&](std::vector<Change>& changes) {
        for (Change change : std::vector(changes)) {
            if (std::exchange(change.subject, handle) == original) {
                changes.push_back(change);
            }
        }
    });
    return handle;
}

} // namespace

Motion motionOf(const Level& level, BodyIndex body) {
    return level.body(body).slide ? Motion::Sliding : level.isMover(body) ? Motion::Rotating : Motion::Fixed;
}

void giveMotion(Level& level, Handle handle, Place place, Motion motion) {
    Body& body = level.body(handle);
    body.at = body.at + place.offset;
    Piece* piece = level.findPiece(handle);
    if (piece != nullptr && motion != Motion::Fixed) {
        paintAsMover(level, handle, motionOf(level, level.find(handle).value()), motion);
    }
    if (piece != nullptr && piece->rotate && motion != Motion::Rotating) {
        moveContents(level, handle, Isometry::turn({piece->rotate->axis, place.turn}));
    }
    if (motion == Motion::Fixed) {
        makeFixed(level, handle);
    } else if (motion == Motion::Sliding) {
        const Axis axis = piece != nullptr ? Axis::Y : level.findMirror(handle)->widthAxis();
        makeSliding(level, handle, {along(axis, -firstTravel), along(axis, firstTravel)});
    } else {
        makeRotating(level, handle, {.axis = thinnestAxisOf(piece->blocks)});
        movePivot(level, handle, Turn::None, likelyPivotOf(piece->blocks) - Cell{});
    }
}

bool canMakeFromSelection(const Draft& draft, Motion motion) {
    const std::optional<Handle> lone = loneBodyOf(draft.selection);
    if (!lone) {
        return !selectedBlocks(draft.level, draft.selection).empty();
    }
    const BodyIndex body = draft.level.find(*lone).value();
    return motion != motionOf(draft.level, body) && (motion != Motion::Rotating || draft.level.isPiece(body));
}

void makeFromSelection(Draft& draft, const Arrangement& arrangement, Motion motion) {
    std::optional<Handle> handle = loneBodyOf(draft.selection);
    const Place place = handle ? arrangement[draft.level.find(*handle).value()].place : Place{};
    if (!handle) {
        Piece piece;
        piece.group = draft.level.body(selectedBlocks(draft.level, draft.selection).at(0).first).group;
        auto [blocks, attachments] = liftBlocks(draft, arrangement);
        piece.id = motion == Motion::Sliding ? "slider" : motion == Motion::Rotating ? "rotator" : "piece";
        piece.at = blocks.bounds().value_or(CellBox{}).min;
        piece.blocks = moved(blocks, Isometry::shift(Cell{} - piece.at));
        handle = addBody(draft.level, piece);
        putDown(draft.level, *handle, std::move(attachments), Isometry::shift(Cell{} - piece.at));
    }
    giveMotion(draft.level, *handle, place, motion);
    draft.selection = Selection::ofBody(*handle);
}

void splitSelection(Draft& draft) {
    Selection parts{.bodies = draft.selection.bodies};
    for (const auto& [piece, blocks] : selectedBlocks(draft.level, draft.selection)) {
        if (!draft.selection.bodies.contains(piece)) {
            parts.bodies.insert(splitOff(draft.level, piece, blocks));
            continue;
        }
        BlockStore done;
        for (const Block& block : blocks.sorted()) {
            if (done.isFilled(block.at)) {
                continue;
            }
            const BlockStore part = connectedBlocks(blocks, storeOf(block));
            if (!done.empty()) {
                require(validateCount(Counted::Pieces, draft.level.pieces.size() + 1));
                parts.bodies.insert(splitOff(draft.level, piece, part));
            }
            done.insertEach(part);
        }
    }
    if (parts == draft.selection) {
        throw EditRefused("the piece is all of one part; select the blocks to split off");
    }
    draft.selection = parts;
}

bool canMerge(const Draft& draft) {
    return selectedBlocks(draft.level, draft.selection).size() > 1;
}

void mergeSelection(Draft& draft, const Arrangement& arrangement) {
    const auto stores = selectedBlocks(draft.level, draft.selection);
    // Blocks join a whole piece rather than pull it into theirs.
    const auto whole = std::ranges::find_if(
        stores, [&](const auto& entry) { return draft.selection.bodies.contains(entry.first); });
    const Handle host = (whole != stores.end() ? *whole : stores.front()).first;
    const Isometry toOwn = placementOf(draft.level, arrangement, host).inverse();
    draft.selection = without(draft.level, draft.selection, Selection::ofBody(host));
    auto [blocks, attachments] = liftBlocks(draft, arrangement);
    insertAll(*draft.level.findPiece(host), moved(blocks, toOwn));
    putDown(draft.level, host, std::move(attachments), toOwn);
    draft.selection = Selection::ofBody(host);
}

void movePivot(Level& level, Handle rotator, Turn turn, Offset by) {
    const Piece& piece = *level.findPiece(rotator);
    moveContents(level, rotator,
                 Isometry::shift(-Rotation{piece.rotate ? piece.rotate->axis : Axis::Y, turn}.inverse()(by)));
    shiftOrigin(level, rotator, by);
}

void setPivotAxis(Level& level, Handle rotator, Turn turn, Axis axis) {
    Piece& piece = *level.findPiece(rotator);
    const Isometry before = Isometry::turn({piece.rotate->axis, turn});
    moveContents(level, rotator, Isometry::turn({axis, turn}).inverse() * before);
    piece.rotate->axis = axis;
}

void resizeMirror(Level& level, Handle mirror, Offset corner, Offset by) {
    Mirror& glass = *level.findMirror(mirror);
    Offset shift;
    for (const auto& [axis, size] :
         {std::pair(glass.widthAxis(), &glass.width), std::pair(Axis::Y, &glass.height)}) {
        const int wanted = std::max(1, *size + (corner[axis] == 1 ? by[axis] : -by[axis]));
        shift[axis] = corner[axis] == 1 ? 0 : *size - wanted;
        *size = wanted;
    }
    shiftOrigin(level, mirror, shift);
}

void makeOpeningPlace(Level& level, Handle mover, Place place) {
    if (Piece* piece = level.findPiece(mover); piece != nullptr && piece->rotate) {
        piece->rotate->turn = place.turn;
        return;
    }
    Body& body = level.body(mover);
    const auto rebase = [&](Slide& slide) {
        if (!slide.range.contains(place.offset)) {
            throw EditRefused("\"" + body.id + "\" cannot be there in every stage");
        }
        slide.range = {slide.range.min - place.offset, slide.range.max - place.offset};
    };
    rebase(body.slide.value());
    body.at = body.at + place.offset;
    // A later `at` keeps the range, which now needs the shift undone, and later ranges count from that `at`.
    bool hasOwnOrigin = false;
    OffsetBox range{body.slide->range.min + place.offset, body.slide->range.max + place.offset};
    forEachChangeTo(level, mover, [&](Change& change) {
        if (change.slide) {
            range = change.slide->range;
        }
        if (change.at && !std::exchange(hasOwnOrigin, true)) {
            change.slide = change.slide.value_or(Slide{.range = range});
        } else if (change.slide && !hasOwnOrigin) {
            rebase(*change.slide);
        }
    });
}

} // namespace sightline
