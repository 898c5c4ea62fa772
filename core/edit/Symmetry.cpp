#include "edit/Symmetry.h"

#include <algorithm>

namespace sightline {

Vec3 Symmetry::centre() const {
    const int misfit = onScreen ? (doubledCentre.x + doubledCentre.z) & 1 : 0;
    return toVec3(doubledCentre + along(Axis::Z, misfit)) / 2.0;
}

std::vector<Isometry> Symmetry::images() const {
    std::vector<Isometry> flips;
    for (const auto& [axis, isWanted] : {std::pair(Axis::X, onX), std::pair(Axis::Z, onZ)}) {
        if (isWanted) {
            flips.push_back(Isometry::flip(axis, static_cast<int>(2 * centre()[indexOf(axis)])));
        }
    }
    if (onScreen) {
        flips.push_back(Isometry::flipOnScreen(cellAt(centre())));
    }
    std::vector<Isometry> images(1);
    for (std::size_t done = 0; done != images.size(); ++done) {
        for (const Isometry& flip : flips) {
            if (const Isometry image = flip * images[done];
                std::ranges::find(images, image) == images.end()) {
                images.push_back(image);
            }
        }
    }
    return images;
}

} // namespace sightline
