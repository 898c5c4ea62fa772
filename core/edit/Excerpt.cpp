#include "edit/Excerpt.h"

#include "edit/Attachments.h"
#include "edit/BodyEdits.h"
#include "edit/CarriedDefinitions.h"
#include "edit/OuterWiring.h"
#include "edit/ReturningIntents.h"
#include "edit/Selecting.h"
#include "edit/StageEdits.h"
#include "edit/Transforms.h"
#include "level/Movers.h"
#include "rules/PlayRules.h"

#include <algorithm>

namespace sightline {
namespace {

/// Spaced as the reader spaces it, so that it compares equal after a trip through the clipboard.
const JsonText looseMark = R"({"looseBlocks": true})";

std::vector<Stage> stagesChanging(const std::set<Handle>& bodies, const Level& level) {
    std::vector<Stage> stages;
    for (const Stage& stage : level.stages) {
        std::ranges::copy_if(stage.then,
                             std::back_inserter(stages.emplace_back(Stage{.goal = stage.goal}).then),
                             [&](const Change& change) { return bodies.contains(change.subject); });
        if (level.walksFreely() && stage.on && bodies.contains(*stage.on)) {
            stages.back().on = stage.on;
        }
    }
    const bool hasChanges =
        std::ranges::any_of(stages, [](const Stage& stage) { return !stage.then.empty() || stage.on; });
    return hasChanges ? stages : std::vector<Stage>();
}

/// Gives the excerpt the level's stages, each with the changes that belong to it. Gives the subjects and
/// stages of those that belong to none.
std::vector<std::pair<Handle, StageIndex>> takeOnStagesOf(const Level& level, Level& excerpt,
                                                          StageMatch match) {
    const std::vector<Stage> own = std::exchange(excerpt.stages, std::vector<Stage>(level.stages.size()));
    const bool mayMatch = match == StageMatch::SameLevel ||
                          std::ranges::equal(own, level.stages, {}, &Stage::goal, &Stage::goal);
    std::vector<std::pair<Handle, StageIndex>> dropped;
    for (StageIndex stage = 0; stage < own.size(); ++stage) {
        const std::optional<StageIndex> home =
            mayMatch ? counterpartOf(stage, own, level.stages) : std::nullopt;
        if (home && own[stage].on) {
            excerpt.stages[*home].goal = own[stage].goal;
            excerpt.stages[*home].on = own[stage].on;
        }
        for (const Change& change : own[stage].then) {
            if (home) {
                excerpt.stages[*home].then.push_back(change);
            } else {
                dropped.emplace_back(change.subject, stage);
            }
        }
    }
    return dropped;
}

/// Throws `EditRefused` unless the excerpt, which has the level's stages, is in no piece's way: neither in
/// the pose that is shown nor, with collisions on, in any stage's opening.
void requireRoomForExcerpt(const Level& level, const Arrangement& shown, const Level& excerpt, Offset shift) {
    const PlayRules levelRules(level);
    const PlayRules ownRules(excerpt);
    PlayState theirs = openingOf(level);
    PlayState own = openingOf(excerpt);
    const auto requireRoomIn = [&](const Arrangement& pose, BodyIndex piece) {
        requireRoomFor(level, pose,
                       moved(excerpt.pieces[piece].blocks,
                             Isometry::shift(shift) * frameOf(excerpt, own.arrangement, piece)));
    };
    for (BodyIndex piece = 0; piece < excerpt.pieces.size(); ++piece) {
        // What a stage changes may be meant to take another's place.
        if (!isStandIn(excerpt.pieces[piece]) &&
            (!level.rules.collisions || !isEverChanged(excerpt, excerpt.pieces[piece].handle))) {
            requireRoomIn(shown, piece);
        }
    }
    for (bool isNew = true; level.rules.collisions;) {
        for (BodyIndex piece = 0; isNew && piece < excerpt.pieces.size(); ++piece) {
            if (own.arrangement[piece].present) {
                requireRoomIn(theirs.arrangement, piece);
            }
        }
        if (!levelRules.apply(theirs, SkipStage{}) || !ownRules.apply(own, SkipStage{})) {
            break;
        }
        isNew = changesPlay(level.stages[own.stage - 1]) || changesPlay(excerpt.stages[own.stage - 1]);
    }
}

void requireRoomForMirrors(const Level& level, const Level& excerpt, Offset shift) {
    for (const Mirror& mirror : excerpt.mirrors) {
        for (const Mirror& other : level.mirrors) {
            if (!isStandIn(mirror) && other.facing == mirror.facing && other.at == mirror.at + shift) {
                throw EditRefused("\"" + other.id + "\" is in the way");
            }
        }
    }
}

bool hasRoomFor(const Level& level, const Arrangement& arrangement, const Level& excerpt, Offset shift) {
    try {
        requireRoomForExcerpt(level, arrangement, excerpt, shift);
        requireRoomForMirrors(level, excerpt, shift);
        return true;
    } catch (const EditRefused&) {
        return false;
    }
}

Offset freePlaceFor(const Level& level, const Arrangement& arrangement, const Level& excerpt) {
    const CellBox bounds =
        boundsOf(excerpt, openingArrangement(excerpt), contentsOf(excerpt)).value_or(CellBox{});
    Offset shift;
    while (!hasRoomFor(level, arrangement, excerpt, shift)) {
        shift.x += bounds.extent(Axis::X);
    }
    return shift;
}

/// A goal that a cut has left behind goes back onto its piece.
void takeBackGoals(Level& level, const Level& excerpt, const Arrivals& arrivals) {
    for (StageIndex index = 0; level.walksFreely() && index < excerpt.stages.size(); ++index) {
        const Stage& own = excerpt.stages[index];
        Stage& stage = level.stages[index];
        if (own.on && arrivals.bodies.contains(*own.on) && !stage.on &&
            stage.goal == placementOf(excerpt, openingOf(excerpt, index).arrangement, *own.on)(own.goal)) {
            stage.goal = own.goal;
            stage.on = arrivals.bodies.at(*own.on);
        }
    }
}

/// Its wiring comes later.
template <typename PieceOrMirror>
PieceOrMirror arriving(PieceOrMirror body, Offset shift) {
    body.at = body.at + shift;
    body.gear.reset();
    if constexpr (std::is_same_v<PieceOrMirror, Piece>) {
        body.fixtures.clear();
    }
    return body;
}

void transformExcerpt(Level& excerpt, const std::function<Isometry(const Picture&, const Selection&)>& by) {
    const Picture picture(excerpt, openingArrangement(excerpt));
    Draft draft{excerpt, contentsOf(excerpt)};
    transformSelection(draft, picture, by(picture, draft.selection));
    // Its goals only tell which stages its changes belong to.
    for (StageIndex stage = 0; stage < excerpt.stages.size(); ++stage) {
        draft.level.stages[stage].goal = excerpt.stages[stage].goal;
    }
    excerpt = std::move(draft.level);
}

} // namespace

Selection contentsOf(const Level& excerpt) {
    Selection all;
    for (BodyIndex body = 0; body < excerpt.bodyCount(); ++body) {
        if (!isStandIn(excerpt.body(body))) {
            all.bodies.insert(excerpt.body(body).handle);
        }
    }
    return all;
}

bool hasLooseBlocks(const Level& excerpt) {
    return std::ranges::count(excerpt.pieces, looseMark, &Piece::extras) > 0;
}

void turnExcerpt(Level& excerpt, Rotation rotation) {
    transformExcerpt(excerpt, [&](const Picture& picture, const Selection& all) {
        return turnOfSelection(picture, all, rotation);
    });
}

void flipExcerpt(Level& excerpt, Axis axis) {
    transformExcerpt(excerpt, [&](const Picture& picture, const Selection& all) {
        return flipOfSelection(picture, all, axis);
    });
}

Level excerptOf(const Level& level, const Arrangement& arrangement, const Selection& selection) {
    Level excerpt;
    const auto isWhole = [&](const Body& body) { return selection.bodies.contains(body.handle); };
    std::ranges::copy_if(level.pieces, std::back_inserter(excerpt.pieces), isWhole);
    std::ranges::copy_if(level.mirrors, std::back_inserter(excerpt.mirrors), isWhole);

    Piece loose;
    loose.handle = Handle{std::numeric_limits<std::uint32_t>::max()}; // No stand-in has it.
    loose.id = unusedId(level, "blocks");
    loose.extras = looseMark;
    Attachments attachments;
    excerpt.intents = level.intents;
    for (const auto& [piece, blocks] : selection.blocks) {
        const Isometry toWorld = placementOf(level, arrangement, piece);
        loose.blocks.insertEach(moved(blocks, toWorld));
        attachments.add(attachmentsOf(level, piece, &blocks), toWorld);
        moveSeats(excerpt, piece, loose.handle, toWorld, &blocks);
    }
    loose.fixtures = std::move(attachments.fixtures);
    if (!loose.blocks.empty()) {
        excerpt.pieces.push_back(std::move(loose));
    }
    std::vector<Material> used;
    excerpt.stages = stagesChanging(selection.bodies, level);
    addDefinitions(excerpt, level);
    addStandIns(excerpt, level);
    carryMaterials(excerpt, level.materials, used);
    if (!used.empty()) {
        excerpt.materials = used;
    }
    return excerpt;
}

Level selectedPartOf(Level level, const Selection& selection) {
    level.start.reset();
    level.stages.clear();
    level.intents.clear();
    level.prefabs.clear();
    for (BodyIndex index = level.bodyCount(); index-- > 0;) {
        if (const Handle body = level.body(index).handle;
            !selection.bodies.contains(body) && !selection.blocks.contains(body)) {
            removeBody(level, body);
        }
    }
    for (const auto& [piece, blocks] : selection.blocks) {
        level.findPiece(piece)->blocks = blocks;
    }
    removeAttachmentsWithoutACell(level);
    level.intendedMoves.reset();
    return level;
}

std::vector<LostChange> paste(Draft& draft, Arrangement arrangement, Level excerpt, const HomeOfBlocks& home,
                              StageMatch match, const PasteOptions& options) {
    Level& level = draft.level;
    require(validateCount(Counted::Cells, level.cellCount() + excerpt.cellCount()));
    const auto dropped = takeOnStagesOf(level, excerpt, match);
    const Offset shift = options.shift ? *options.shift : freePlaceFor(level, arrangement, excerpt);
    if (options.shift) {
        if (level.rules.collisions) {
            requireRoomForExcerpt(level, arrangement, excerpt, shift);
        }
        requireRoomForMirrors(level, excerpt, shift);
    }
    const bool hasLeftItsPlace = !excerpt.intents.empty() && hasRoomFor(level, arrangement, excerpt, {});
    carryMaterials(excerpt, excerpt.materials, level.materials, options.namesakes);
    takeDefinitions(level, excerpt, shift);
    Selection pasted;
    Arrivals arrivals{.shift = shift, .hasLeftItsPlace = hasLeftItsPlace};
    std::map<Handle, Handle>& added = arrivals.bodies;
    for (const Piece& piece : excerpt.pieces) {
        if (isStandIn(piece)) {
            continue;
        }
        if (piece.extras != looseMark) {
            pasted.bodies.insert(added[piece.handle] = addPiece(level, arrangement, arriving(piece, shift)));
            continue;
        }
        const Handle owner = added[piece.handle] = home(level, arrangement);
        const Isometry toOwn = arrivals.toOwn[piece.handle] =
            placementOf(level, arrangement, owner).inverse() * Isometry::shift(piece.at + shift - Cell{});
        const BlockStore own = moved(piece.blocks, toOwn);
        insertAll(*level.findPiece(owner), own);
        pasted = united(level, pasted, selectionOf(level, owner, own));
    }
    for (const Mirror& mirror : excerpt.mirrors) {
        if (!isStandIn(mirror)) {
            pasted.bodies.insert(added[mirror.handle] = addBody(level, arriving(mirror, shift)));
        }
    }
    takeBackGoals(level, excerpt, arrivals);
    for (StageIndex stage = 0; stage < excerpt.stages.size(); ++stage) {
        for (Change change : excerpt.stages[stage].then) {
            change.subject = added.at(change.subject);
            change.at = change.at ? std::optional(*change.at + shift) : std::nullopt;
            level.stages[stage].then.push_back(change);
        }
    }
    draft.selection = pasted;
    std::vector<LostChange> lost;
    lost.reserve(dropped.size());
    for (const auto& [subject, stage] : dropped) {
        lost.push_back({level.body(added.at(subject)).id, stage});
    }
    const Rewiring rewiring = wireUp(level, excerpt, arrivals, match == StageMatch::SameLevel);
    redirectReferences(level, excerpt, rewiring);
    for (const std::string& lacking : rewiring.lacking) {
        lost.push_back({lacking, std::nullopt});
    }
    if (match == StageMatch::SameLevel ? !takeBackIntents(level, excerpt, arrivals, rewiring)
                                       : !excerpt.intents.empty()) {
        lost.push_back({.isIntent = true});
    }
    return lost;
}

void deleteSelection(Draft& draft) {
    for (const auto& [piece, blocks] : draft.selection.blocks) {
        draft.level.findPiece(piece)->blocks.eraseEach(blocks);
    }
    for (const Handle body : draft.selection.bodies) {
        removeBody(draft.level, body);
    }
    if (draft.selection.fixture) {
        removeFixture(draft.level, *draft.selection.fixture);
    }
    removeAttachmentsWithoutACell(draft.level);
    draft.selection = {};
}

} // namespace sightline
