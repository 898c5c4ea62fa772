#pragma once

#include "picture/Projection.h"

#include <limits>
#include <unordered_map>

namespace sightline {

/// A filled cell that a sight line enters. The nearer one orders first, then that of the earlier piece.
struct Fragment {
    Depth depth = std::numeric_limits<Depth>::max();
    std::uint16_t piece = 0;
    Axis step = Axis::Y;

    bool isSky() const { return depth == std::numeric_limits<Depth>::max(); }
    friend auto operator<=>(const Fragment&, const Fragment&) = default;
};

/// The nearest fragment of each half tile, kept in chunks so that empty sky costs nothing.
class DepthBuffer {
public:
    /// Draws many fragments. Neighbours mostly share a chunk, which it then looks up once.
    class Pen {
    public:
        explicit Pen(DepthBuffer& buffer) : buffer_(buffer) {}

        void draw(Tile tile, Half half, const Fragment& fragment) {
            if (chunk_ == nullptr || keyOf(tile) != key_) {
                key_ = keyOf(tile);
                chunk_ = buffer_.chunks_[key_].data();
            }
            Fragment& nearest = chunk_[slotOf(tile, half)];
            nearest = std::min(nearest, fragment);
        }

    private:
        DepthBuffer& buffer_;
        Tile key_;
        Fragment* chunk_ = nullptr;
    };

    Fragment at(Tile tile, Half half) const;
    void clear() { chunks_.clear(); }
    void clear(const TileRect& rect);

    /// Visits the tiles whose left half holds a top.
    template <typename Visitor>
    void forEachLeftTop(Visitor&& visit) const {
        for (const auto& [key, chunk] : chunks_) {
            forEachTile(rectOfChunk(key), [&, &fragments = chunk](Tile tile) {
                const Fragment& left = fragments[slotOf(tile, Half::Left)];
                if (!left.isSky() && left.step == Axis::Y) {
                    visit(tile);
                }
            });
        }
    }

private:
    static constexpr int side = 8;
    using Chunk = std::array<Fragment, std::size_t{2} * side * side>;

    static Tile keyOf(Tile tile) { return {tile.u >> 3, tile.v >> 3}; }

    static TileRect rectOfChunk(Tile key) {
        return {{key.u * side, key.v * side}, {key.u * side + side - 1, key.v * side + side - 1}};
    }

    static std::size_t slotOf(Tile tile, Half half) {
        return static_cast<std::size_t>((tile.u & 7) * side + (tile.v & 7)) * 2 +
               static_cast<std::size_t>(half);
    }

    template <typename Visitor>
    static void forEachTile(const TileRect& rect, Visitor&& visit) {
        for (int u = rect.min.u; u <= rect.max.u; ++u) {
            for (int v = rect.min.v; v <= rect.max.v; ++v) {
                visit(Tile{u, v});
            }
        }
    }

    static void clearPart(Tile key, Chunk& chunk, const TileRect& rect);

    std::unordered_map<Tile, Chunk> chunks_;
};

} // namespace sightline
