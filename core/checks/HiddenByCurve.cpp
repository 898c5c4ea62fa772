#include "checks/Check.h"
#include "checks/Phrases.h"
#include "edit/BlockEdits.h"
#include "pick/Pick.h"
#include "picture/Entries.h"
#include "picture/Floor.h"
#include "solver/Effort.h"
#include "view/HitImage.h"

#include <utility>

namespace sightline::checks {
namespace {

/// The top that the eye meets near the middle of the tile, on that half, if it could be stood on.
std::optional<Sight> topSeenAt(const Picture& picture, Tile tile, Half half) {
    constexpr double offCentre = 0.1;
    constexpr double height = 1 << 18;
    const double aside = half == Half::Left ? -offCentre : offCentre;
    const Vec3 point(tile.u + 0.5 + aside, 1, tile.v + 0.5 - aside);
    const Level& level = picture.level();
    const std::optional<Hit> hit =
        pick(level, picture.arrangement(), {point + height, glm::normalize(Vec3(-1.0))});
    const Piece* piece = hit ? level.findPiece(hit->body) : nullptr;
    if (piece == nullptr) {
        return std::nullopt;
    }
    const BodyIndex body = level.find(hit->body).value();
    const Frame frame = frameOf(level, picture.arrangement(), body);
    const Sight seen{Sight::Kind::Block, body, frame.toWorld(hit->cell), frame.rotation(hit->side),
                     reflectionOf(*hit)};
    const bool isFloor = seen.isTop() && tileOf(seen.image()) == tile &&
                         closedSidesOfTop(piece->blocks.blockAt(hit->cell).value(), frame, seen.cell);
    return isFloor ? std::optional(seen) : std::nullopt;
}

class Spotter {
public:
    explicit Spotter(Inquiry& inquiry) : inquiry_(inquiry), level_(inquiry.level), effort_(inquiry.budget) {}

    void lookAt(const PlayState& state, const std::optional<std::vector<Move>>& play) {
        if (std::exchange(last_, state.arrangement) == state.arrangement) {
            return;
        }
        const MirrorSet mirrors(level_, state.arrangement);
        for (BodyIndex piece = 0; piece < level_.pieces.size(); ++piece) {
            if (!state.arrangement[piece].present || noted_.contains(piece)) {
                continue;
            }
            std::optional<Problem> problem;
            level_.pieces[piece].blocks.forEachBlock([&](const Block& block) {
                effort_.spend(1);
                if (!problem && !block.cuts.empty()) {
                    problem = problemBehind(piece, block, mirrors);
                }
            });
            if (problem) {
                problem->stage = state.stage;
                problem->play = play;
                inquiry_.found.push_back(std::move(*problem));
                noted_.insert(piece);
            }
        }
    }

private:
    /// Drawn only once a chiselled block asks for it.
    const Picture& picture() {
        if (!picture_) {
            picture_.emplace(level_, last_);
        } else if (picture_->arrangement() != last_) {
            picture_->show(last_);
        }
        return *picture_;
    }

    std::optional<Problem> problemBehind(BodyIndex piece, const Block& block, const MirrorSet& mirrors) {
        const Picture& shown = picture();
        const Frame frame = frameOf(level_, last_, piece);
        std::optional<Sight> clear;
        const auto lookThrough = [&](const Reflection& reflection) {
            forEachEntry(block, frame, reflection, [&](Tile tile, Half half, Cell image, Axis /*step*/) {
                effort_.spend(100);
                const Sight sight = clear ? Sight{} : shown.at(tile, half);
                if (sight.kind != Sight::Kind::Block || sight.body != piece || sight.image() != image ||
                    isFloor(shown, tile)) {
                    return;
                }
                const std::optional<Sight> seen = topSeenAt(shown, tile, half);
                const bool isPast =
                    seen && (seen->body != piece || !block.box().contains(frame.toLocal(seen->cell)));
                if (isPast && topSeenAt(shown, tile, half == Half::Left ? Half::Right : Half::Left)) {
                    clear = seen;
                }
            });
        };
        lookThrough({});
        for (const MirrorSet::View& view : mirrors.views()) {
            lookThrough(view.reflection);
        }
        if (!clear) {
            return std::nullopt;
        }
        const auto sharpen = [piece, cell = block.at](Level& level) {
            restyleBlock(level.pieces[piece].blocks, cell, [](Block& chosen) { chosen.cuts = {}; });
        };
        return Problem{.subject = level_.body(piece).handle,
                       .message = "The top of " + spelled(clear->cell) +
                                  " looks clear, but is no floor: the chiselled block of " +
                                  quoted(level_.body(piece)) + " at " +
                                  spelled(frame.toWorld(block.box()).min) + " hides it with its full cells.",
                       .cell = clear->image(),
                       .fixes = {{"Make the block sharp", sharpen}}};
    }

    Inquiry& inquiry_;
    const Level& level_;
    Effort effort_;
    Arrangement last_;
    std::optional<Picture> picture_;
    std::set<BodyIndex> noted_;
};

/// Looks at each stage's opening pose, and at the poses in which the solution's walker sets off.
void look(Inquiry& inquiry) {
    Spotter spotter(inquiry);
    for (StageIndex stage = 0; stage < std::max<std::size_t>(inquiry.level.stages.size(), 1); ++stage) {
        spotter.lookAt({stage, openingArrangement(inquiry.level, stage)}, std::nullopt);
    }
    std::vector<Move> play;
    for (const Timeline::Step& step : inquiry.solution.steps) {
        if (step.move) {
            play.push_back(*step.move);
        } else {
            spotter.lookAt(step.before, play);
        }
    }
}

} // namespace

const Check hiddenByCurve{"hidden-by-curve", Severity::Note, look};

} // namespace sightline::checks
