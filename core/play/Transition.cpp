#include "play/Transition.h"
#include <glm/gtc/matrix_transform.hpp>

namespace sightline {

std::vector<BodyInTransition> transitionBetween(const Level& level, const Arrangement& before,
                                                const Arrangement& after, double share) {
    constexpr double depth = 2;
    const double eased = glm::smoothstep(0.0, 1.0, share);
    std::vector<BodyInTransition> bodies;
    for (BodyIndex body = 0; body < level.bodyCount(); ++body) {
        if (before[body] == after[body] || (!before[body].present && !after[body].present)) {
            continue;
        }
        // What is absent at one end does not travel.
        const Placement& from = before[body].present ? before[body] : after[body];
        const Placement& to = after[body].present ? after[body] : before[body];
        const LoosePlace first = LoosePlace::of({from.origin() - before[body].at, from.place.turn});
        LoosePlace last = LoosePlace::of({to.origin() - before[body].at, to.place.turn});
        last.unwindToward(first);

        const double presence =
            glm::mix(before[body].present ? 1.0 : 0.0, after[body].present ? 1.0 : 0.0, eased);
        Mat4 matrix = matrixOf(level, before, {body, first.toward(last, eased)});
        if (presence < 1 && level.isPiece(body)) {
            const CellBox box = level.pieces[body].blocks.bounds().value_or(CellBox{});
            const Vec3 middle = centreOf(box);
            matrix = glm::translate(Mat4(1.0), Vec3(0, depth * (presence - 1), 0)) *
                     glm::translate(
                         glm::scale(glm::translate(matrix, middle), Vec3(std::max(presence, 1e-3))), -middle);
        }
        bodies.push_back({body, matrix, presence, eased});
    }
    return bodies;
}

} // namespace sightline
