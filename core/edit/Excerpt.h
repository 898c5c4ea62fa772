#pragma once

#include "edit/CarriedMaterials.h"
#include "edit/Draft.h"
#include "level/Arrangement.h"

// Copying, pasting and deleting the selection. They may throw `EditRefused`.
namespace sightline {

/// The selection as a level of its own, with the materials that it uses. Whole pieces and mirrors stay as
/// they are; other blocks share one piece, which is marked as loose. If a stage changes any of them or has
/// its goal on one, it has all the stages, with their goals and those changes. It has stand-ins for whatever
/// else they are wired to, or share an intent with. It has their types, and the prefabs of the
/// instances that it holds whole.
Level excerptOf(const Level& level, const Arrangement& arrangement, const Selection& selection);

/// The level with only the selected blocks and mirrors, and with its settings, but without its start,
/// stages or intents.
Level selectedPartOf(Level level, const Selection& selection);

/// Gives the piece that loose blocks are to join. It may add one, to the level and the arrangement.
using HomeOfBlocks = std::function<Handle(Level&, Arrangement&)>;

/// How to tell which of the level's stages an excerpt's changes belong to.
enum class StageMatch : std::uint8_t {
    ByGoals,   ///< Only if both have the same goals, as a copy of the level has.
    SameLevel, ///< The excerpt comes from this level, whose stages may have been edited since.
};

/// A change of an excerpt for which the level has no stage, wiring to something that it lacks, or an intent.
struct LostChange {
    std::string subject;             ///< Its id in the level, or the id that is lacking.
    std::optional<StageIndex> stage; ///< None for wiring.
    bool isIntent = false;           ///< Then it has no subject.
};

struct PasteOptions {
    /// From its own place. Without one it keeps that if it is free in every stage, and otherwise moves aside
    /// along x.
    std::optional<Offset> shift;
    Namesakes namesakes = Namesakes::Reuse;
};

/// Adds the pieces and mirrors of any level with their changes and wiring, and selects them. Intents come
/// only back to the level that a cut took them from.
std::vector<LostChange> paste(Draft& draft, Arrangement arrangement, Level excerpt, const HomeOfBlocks& home,
                              StageMatch match, const PasteOptions& options = {});

/// The excerpt's pieces and mirrors, without its stand-ins.
Selection contentsOf(const Level& excerpt);
bool hasLooseBlocks(const Level& excerpt);

/// As the same would be done to its contents in a level.
void turnExcerpt(Level& excerpt, Rotation rotation);
void flipExcerpt(Level& excerpt, Axis axis);

void deleteSelection(Draft& draft);

} // namespace sightline
