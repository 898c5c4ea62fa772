#include "picture/PictureLayer.h"

#include "picture/Entries.h"

#include <algorithm>

namespace sightline {
namespace {

using Subject = PictureLayer::Subject;

/// Past this many changed boxes, testing each chunk against each costs more than redrawing what lies between.
constexpr std::size_t mostSeparateBoxes = 16;

void drawBlock(DepthBuffer::Pen& pen, const Subject& subject, const Block& block,
               const Reflection& reflection, const MirrorSet& mirrors) {
    const bool isDirect = reflection == Reflection{};
    forEachEntry(block, subject.frame, reflection, [&](Tile tile, Half half, Cell image, Axis step) {
        if (isDirect || mirrors.pathOf(tile, half).reflectionAt(depthOf(image)) == reflection) {
            pen.draw(tile, half, {depthOf(image), subject.piece, step});
        }
    });
}

} // namespace

void PictureLayer::show(std::vector<Subject> subjects, const MirrorSet& mirrors) {
    const std::vector<CellBox> changed = boxesDifferingFrom(subjects);
    subjects_ = std::move(subjects);
    redrawDirect(changed);
    if (mirrors == mirrors_) {
        redrawReflected(changed);
    } else {
        mirrors_ = mirrors;
        redrawAllReflected();
    }
}

std::vector<CellBox> PictureLayer::boxesDifferingFrom(const std::vector<Subject>& next) const {
    std::vector<CellBox> boxes;
    const auto addWhole = [&](const Subject& subject) {
        if (const auto bounds = subject.blocks.bounds()) {
            boxes.push_back(subject.frame.toWorld(*bounds));
        }
    };
    auto before = subjects_.begin();
    for (const Subject& after : next) {
        for (; before != subjects_.end() && before->piece < after.piece; ++before) {
            addWhole(*before);
        }
        if (before == subjects_.end() || before->piece != after.piece || before->frame != after.frame) {
            addWhole(after);
            continue;
        }
        for (const ChunkKey key : after.blocks.chunksDifferingFrom(before->blocks)) {
            boxes.push_back(after.frame.toWorld(boxOf(key)));
        }
        ++before;
    }
    std::for_each(before, subjects_.end(), addWhole);

    if (boxes.size() > mostSeparateBoxes) {
        CellBox all = boxes.front();
        for (const CellBox& box : boxes) {
            all = all.united(box);
        }
        boxes = {all};
    }
    return boxes;
}

void PictureLayer::redrawDirect(const std::vector<CellBox>& changed) {
    std::vector<TileRect> rects;
    for (const CellBox& box : changed) {
        direct_.clear(rects.emplace_back(rectOf(box)));
    }
    draw(direct_, {}, rects);
}

void PictureLayer::redrawReflected(const std::vector<CellBox>& changed) {
    std::vector<TileRect> rects;
    for (const MirrorSet::View& view : mirrors_.views()) {
        for (const CellBox& box : changed) {
            if (const TileRect rect = rectOf(view.reflection(box)); rect.touches(view.within)) {
                reflected_.clear(rects.emplace_back(rect));
            }
        }
    }
    for (const MirrorSet::View& view : mirrors_.views()) {
        draw(reflected_, view.reflection, rects);
    }
}

void PictureLayer::redrawAllReflected() {
    reflected_.clear();
    for (const MirrorSet::View& view : mirrors_.views()) {
        draw(reflected_, view.reflection, {view.within});
    }
}

void PictureLayer::draw(DepthBuffer& buffer, const Reflection& reflection,
                        const std::vector<TileRect>& rects) const {
    if (rects.empty()) {
        return;
    }
    DepthBuffer::Pen pen(buffer);
    const auto isWanted = [&](const Subject& subject, const CellBox& box) {
        const TileRect image = rectOf(reflection(subject.frame.toWorld(box)));
        return std::ranges::any_of(rects, [&](const TileRect& rect) { return rect.touches(image); });
    };
    for (const Subject& subject : subjects_) {
        subject.blocks.forEachChunk([&](ChunkKey key, const BlockChunk& chunk) {
            // A big block is listed under its lowest cell, and may reach this far past the chunk.
            const CellBox reach{boxOf(key).min, boxOf(key).max + diagonal(blockSizes.back() - 1)};
            if (isWanted(subject, reach)) {
                chunk.forEachBlock(key, [&](const Block& block) {
                    if (isWanted(subject, block.box())) {
                        drawBlock(pen, subject, block, reflection, mirrors_);
                    }
                });
            }
        });
    }
}

} // namespace sightline
