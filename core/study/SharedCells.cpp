#include "study/SharedCells.h"
#include "solver/Effort.h"

namespace sightline {
namespace {

struct Solid {
    BodyIndex piece = 0;
    const BlockStore* blocks = nullptr;
    Frame frame;
    CellBox bounds;
};

std::optional<Cell> cellInBoth(const Solid& few, const Solid& many, const CellBox& within, Effort& effort) {
    const CellBox own = few.frame.toLocal(within);
    std::optional<Cell> lowest;
    few.blocks->forEachChunkIn(
        {chunkOf(own.min), chunkOf(own.max)}, [&](ChunkKey key, const BlockChunk& chunk) {
            effort.spend(2'000);
            chunk.forEachCell(key, [&](Cell local) {
                const Cell cell = few.frame.toWorld(local);
                if ((!lowest || cell < *lowest) && many.blocks->isFilled(many.frame.toLocal(cell))) {
                    lowest = cell;
                }
            });
        });
    return lowest;
}

} // namespace

std::vector<SharedCell> sharedCellsIn(const Level& level, const Arrangement& arrangement,
                                      const Budget& budget) {
    Effort effort(budget);
    std::vector<Solid> solids;
    std::vector<SharedCell> shared;
    for (BodyIndex piece = 0; piece < level.pieces.size(); ++piece) {
        const BlockStore& blocks = level.pieces[piece].blocks;
        if (!arrangement[piece].present || blocks.empty()) {
            continue;
        }
        const Frame frame = frameOf(level, arrangement, piece);
        const Solid solid{piece, &blocks, frame, frame.toWorld(blocks.bounds().value())};
        effort.spend(solids.size());
        for (const Solid& earlier : solids) {
            const std::optional<CellBox> within = earlier.bounds.intersected(solid.bounds);
            const bool isSmaller = blocks.cellCount() < earlier.blocks->cellCount();
            const std::optional<Cell> cell =
                within ? cellInBoth(isSmaller ? solid : earlier, isSmaller ? earlier : solid, *within, effort)
                       : std::nullopt;
            if (cell) {
                shared.push_back({earlier.piece, piece, *cell});
            }
        }
        solids.push_back(solid);
    }
    return shared;
}

} // namespace sightline
