#pragma once

#include "picture/PictureLayer.h"
#include "picture/Sight.h"

namespace sightline {

/// What the player sees of a level in one arrangement. It keeps its own snapshot of both.
class Picture {
public:
    Picture() = default;
    Picture(Level level, Arrangement arrangement);

    /// Follows an edit or a move, and redraws only what that touched.
    void show(Level level, Arrangement arrangement);
    void show(const Arrangement& arrangement);

    const Level& level() const { return level_; }
    const Arrangement& arrangement() const { return arrangement_; }

    Sight at(Tile tile, Half half) const;

    /// The mirrors that the half's line bounces off on its way to what it shows, nearest first.
    std::vector<BodyIndex> mirrorsOnTheWay(Tile tile, Half half) const;

    /// Sorted, and with every floor tile among them.
    std::vector<Tile> tilesThatMayShowATop() const;

    /// Outside these, the last `show` changed nothing.
    const std::vector<TileRect>& redrawn() const { return redrawn_; }
    /// Of the patches that touch the rectangle, all that have ever shown a block.
    std::vector<PatchKey> patchesIn(const TileRect& rect) const;

private:
    void redraw();

    Level level_;
    Arrangement arrangement_;
    MirrorSet mirrors_;
    std::vector<TileRect> redrawn_;
    // Apart, so that a move never redraws the fixed pieces behind the mover.
    PictureLayer fixed_;
    PictureLayer movers_;
};

} // namespace sightline
