#pragma once

#include "edit/BlockEdits.h"
#include "edit/Selection.h"
#include "grid/Space.h"

// Ways to make and to read a selection. What is absent in the arrangement is never picked.
namespace sightline {

/// The selected blocks of each piece, whole pieces included, in the level's order and the piece's own cells.
std::vector<std::pair<Handle, BlockStore>> selectedBlocks(const Level& level, const Selection& selection);

bool isSelected(const Selection& selection, Handle body, Cell ownCell);

/// In the world. A mirror counts as the cells in front of its glass.
std::optional<CellBox> boundsOf(const Level& level, const Arrangement& arrangement, BodyIndex body);
std::optional<CellBox> boundsOf(const Level& level, const Arrangement& arrangement,
                                const Selection& selection);

/// Both together. A piece with all its blocks selected is selected whole.
Selection united(const Level& level, Selection selection, const Selection& more);
Selection without(const Level& level, Selection selection, const Selection& fewer);

/// The block that fills the cell.
Selection selectionAt(const Level& level, Handle piece, Cell ownCell);
Selection selectionOf(const Level& level, Handle piece, const BlockStore& blocks);

/// For a selection made in `shown`, a slice of `level`: the blocks of `level` that it touches.
Selection fittedTo(const Level& level, const Level& shown, const Selection& selection);

/// The blocks that a chain of touching sides joins to the seeds, each of them `wanted`. Cells are the
/// store's.
BlockStore connectedBlocks(const BlockStore& blocks, const BlockStore& seeds,
                           const std::function<bool(const Block&)>& wanted = {});

Selection grownToConnected(const Level& level, const Selection& selection);
Selection grownToWholePieces(const Selection& selection);
/// Every block of the materials that the selected blocks have.
Selection grownToSameMaterial(const Level& level, const Arrangement& arrangement, const Selection& selection);

/// The blocks and mirrors whose middle, in the world, is `wanted`.
Selection selectionWhere(const Level& level, const Arrangement& arrangement,
                         const std::function<bool(const Vec3&)>& wanted);

} // namespace sightline
