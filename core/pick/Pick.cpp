#include "pick/Pick.h"

#include "pick/BlockCast.h"

#include <limits>

namespace sightline {
namespace {

/// Follows a ray from mirror to mirror. Within a leg, distances count from that leg's start.
class Tracer {
public:
    Tracer(const Level& level, const Arrangement& arrangement, const Ray& ray)
        : level_(level), arrangement_(arrangement), leg_(ray) {}

    std::optional<Hit> trace(PickOptions options) {
        // Mirrors face +x or +z, and a bounce turns the ray that way for good: two bounces end the loop.
        for (;;) {
            std::optional<Hit> hit = nearestMirror();
            const bool onGlass = hit && isPositive(hit->side);
            if (auto onPiece = nearestPiece(hit ? hit->distance : std::numeric_limits<double>::infinity(),
                                            options.hitsUnseen)) {
                hit = std::move(onPiece);
            } else if (onGlass && !options.stopAtGlass) {
                bounceOff(*hit);
                continue;
            }
            if (hit) {
                hit->distance += travelled_;
                hit->bounces = std::move(bounces_);
            }
            return hit;
        }
    }

private:
    void bounceOff(const Hit& glass) {
        const Axis axis = axisOf(glass.side);
        travelled_ += glass.distance;
        bounces_.push_back({glass.body, axis, static_cast<int>(glass.point[indexOf(axis)]), travelled_});
        leg_.origin = glass.point;
        leg_.direction[indexOf(axis)] *= -1;
    }

    std::optional<Hit> nearestMirror() const {
        std::optional<Hit> nearest;
        for (BodyIndex index = level_.pieces.size(); index < level_.bodyCount(); ++index) {
            if (arrangement_[index].present) {
                auto hit = hitOnMirror(level_.mirror(index), arrangement_[index].origin());
                if (hit && (!nearest || hit->distance < nearest->distance - tieDistance)) {
                    nearest = std::move(hit);
                }
            }
        }
        return nearest;
    }

    std::optional<Hit> hitOnMirror(const Mirror& mirror, Cell origin) const {
        const int axis = indexOf(mirror.facing);
        const double speed = leg_.direction[axis];
        if (speed == 0) {
            return std::nullopt;
        }
        const bool onGlass = speed < 0;
        const double distance = (origin[mirror.facing] - leg_.origin[axis]) / speed;
        // A ray that starts on the plane meets the glass, as in the corner of two mirrors, but leaves the
        // back.
        if (distance < (onGlass ? -tieDistance : tieDistance)) {
            return std::nullopt;
        }
        Vec3 point = leg_.at(distance);
        point[axis] = origin[mirror.facing];
        const Vec3 local = point - toVec3(origin);
        const CellBox cells = mirror.frontCells({});
        if (glm::distance(local, glm::clamp(local, Vec3(0.0), toVec3(cells.max) + 1.0)) > tieDistance) {
            return std::nullopt;
        }
        return Hit{mirror.handle, cells.clamped(cellAt(local)), sideOf(mirror.facing, onGlass), local, point,
                   distance};
    }

    /// Only what is clearly nearer than `limit` counts.
    std::optional<Hit> nearestPiece(double limit, bool hitsUnseen) const {
        std::optional<Hit> nearest;
        for (BodyIndex index = 0; index < level_.pieces.size(); ++index) {
            if (!arrangement_[index].present) {
                continue;
            }
            const Piece& piece = level_.pieces[index];
            const Ray local = toLocal(frameOf(level_, arrangement_, index), leg_);
            if (const auto hit = castRay(piece.blocks, local, limit - tieDistance, hitsUnseen)) {
                limit = hit->distance;
                nearest = Hit{piece.handle, hit->cell, hit->side, local.at(limit), leg_.at(limit), limit};
            }
        }
        return nearest;
    }

    static Ray toLocal(const Frame& frame, const Ray& ray) {
        const Mat4 toWorld = matrixOf(frame);
        const glm::dmat3 turnBack = glm::transpose(glm::dmat3(toWorld));
        return {turnBack * (ray.origin - Vec3(toWorld[3])), turnBack * ray.direction};
    }

    const Level& level_;
    const Arrangement& arrangement_;
    Ray leg_;
    double travelled_ = 0;
    std::vector<Bounce> bounces_;
};

} // namespace

std::optional<Hit> pick(const Level& level, const Arrangement& arrangement, const Ray& ray,
                        PickOptions options) {
    // A view without area gives rays that are not numbers, or that go nowhere.
    if (!std::isfinite(glm::length(ray.origin)) || !std::isnormal(glm::length(ray.direction))) {
        return std::nullopt;
    }
    return Tracer(level, arrangement, ray).trace(options);
}

} // namespace sightline
