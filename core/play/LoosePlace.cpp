#include "play/LoosePlace.h"

#include "view/RayMath.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sightline {

Mat4 matrixOf(const Level& level, const Arrangement& arrangement, const LooseMover& mover) {
    Mat4 matrix = glm::translate(Mat4(1.0), centreOf(arrangement[mover.body].at) + mover.place.offset);
    if (const Rotate* rotate = level.rotateOf(mover.body)) {
        matrix = glm::rotate(matrix, glm::radians(90.0) * mover.place.quarters, unitOf(rotate->axis));
    }
    return glm::translate(matrix, Vec3(-0.5));
}

} // namespace sightline
