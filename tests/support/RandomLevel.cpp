#include "support/RandomLevel.h"

#include "support/Build.h"

namespace sightline::test {

int RandomLevels::number(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
}

Block RandomLevels::block(int reach) {
    Block block{.at = cell(reach), .size = oneIn(8) ? (oneIn(4) ? 4 : 2) : 1, .walkable = !oneIn(15)};
    if (options_.cuts && oneIn(4)) {
        block.cuts = Cuts::fromBits(static_cast<unsigned>(number(0, 4095))) &
                     Cuts::fromBits(static_cast<unsigned>(number(0, 4095)));
    } else if (options_.unseen && block.size == 1 && oneIn(6)) {
        block.unseen = SideSet::fromBits(static_cast<unsigned>(number(1, 63)));
    }
    return block;
}

Piece RandomLevels::piece(std::string id, int blocks, int reach) {
    Piece piece = pieceOf(std::move(id), {}, cell(2));
    for (int count = 0; count < blocks; ++count) {
        piece.blocks.insert(block(reach));
    }
    return piece;
}

Slide RandomLevels::slide() {
    const auto axis = static_cast<Axis>(number(0, 2));
    Slide slide{.range = {along(axis, -number(0, 2)), along(axis, number(1, 2))}};
    if (oneIn(4)) {
        slide.range.max[nextAxis(axis)] = 1;
    }
    return slide;
}

Level RandomLevels::level() {
    Level level;
    level.add(piece("ground", number(10, 40), 3));
    level.findPiece(level.add(piece("slider", number(1, 5), 1)))->slide = slide();
    const Piece arm = piece("rotator", number(1, 5), 2);
    level.add(rotating(arm, static_cast<Axis>(number(0, 2))));
    for (int count = number(0, options_.mostMirrors); count > 0; --count) {
        const Axis facing = oneIn(2) ? Axis::X : Axis::Z;
        Mirror mirror = mirrorOf("mirror-" + std::to_string(count), cell(2) - diagonal(3), facing, 1, 1);
        mirror.at[facing] = number(-5, 1);
        mirror.width = number(2, 9);
        mirror.height = number(2, 9);
        if (oneIn(2)) {
            mirror.slide = slide();
        }
        level.add(mirror);
    }
    return level;
}

Arrangement RandomLevels::arrangement(const Level& level) {
    Arrangement arrangement = openingArrangement(level);
    for (BodyIndex index = 0; index < arrangement.size(); ++index) {
        Placement& placement = arrangement[index];
        for (const Axis axis : allAxes) {
            placement.place.offset[axis] = number(placement.range.min[axis], placement.range.max[axis]);
        }
        if (level.rotateOf(index) != nullptr) {
            placement.place.turn = turnOf(number(0, 3));
        }
        placement.present = !oneIn(12);
    }
    return arrangement;
}

} // namespace sightline::test
