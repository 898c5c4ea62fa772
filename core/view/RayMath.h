#pragma once

#include "grid/Space.h"
#include "picture/Reflection.h"

namespace sightline {

inline Vec3 unitOf(Axis axis) {
    return toVec3(along(axis));
}

/// Where the ray meets the plane through `point` across the axis. None if it runs nearly along it or away.
inline std::optional<Vec3> meetPlane(const Ray& ray, const Vec3& point, Axis across) {
    const double approach = ray.direction[indexOf(across)];
    const double distance = (point - ray.origin)[indexOf(across)] / approach;
    return std::abs(approach) > 0.02 && distance > 0 ? std::optional(ray.at(distance)) : std::nullopt;
}

/// How far from `point`, in units of `direction`, that line comes nearest to the ray. None if they are
/// nearly parallel.
inline std::optional<double> nearestAlong(const Ray& ray, const Vec3& point, const Vec3& direction) {
    const Vec3 across = direction - ray.direction * glm::dot(direction, ray.direction);
    const double squared = glm::dot(across, across);
    return squared > 1e-3 ? std::optional(glm::dot(ray.origin - point, across) / squared) : std::nullopt;
}

inline Mat4 matrixOf(const Reflection& reflection) {
    Mat4 matrix(1.0);
    for (const Axis axis : allAxes) {
        if (const auto plane = reflection.planeOn(axis)) {
            matrix[indexOf(axis)][indexOf(axis)] = -1;
            matrix[3][indexOf(axis)] = 2 * *plane;
        }
    }
    return matrix;
}

inline Ray transformRay(const Mat4& matrix, const Ray& ray) {
    return {transformPoint(matrix, ray.origin), glm::dmat3(matrix) * ray.direction};
}

/// The corners of the solid that the box's cells make.
inline std::array<Vec3, 8> cornersOf(const CellBox& box) {
    std::array<Vec3, 8> corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index] =
            glm::mix(toVec3(box.min), toVec3(box.max) + 1.0, glm::bvec3(index & 1, index & 2, index & 4));
    }
    return corners;
}

/// The corners of one side of a box, in order round it.
inline std::array<Vec3, 4> cornersOfSide(const Vec3& low, const Vec3& high, const Mat4& matrix, Side side) {
    const Axis axis = axisOf(side);
    std::array<Vec3, 4> corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        glm::bvec3 isHigh;
        isHigh[indexOf(axis)] = isPositive(side);
        isHigh[indexOf(nextAxis(axis, 1))] = index == 1 || index == 2;
        isHigh[indexOf(nextAxis(axis, 2))] = index >= 2;
        corners[index] = transformPoint(matrix, glm::mix(low, high, isHigh));
    }
    return corners;
}

} // namespace sightline
