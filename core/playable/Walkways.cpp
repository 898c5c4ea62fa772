#include "playable/Walkways.h"

#include "level/GameValues.h"

#include <cmath>

namespace sightline::playable {

double toThousandths(double value) {
    return std::round(value * 1000) / 1000 + 0.0; // No -0.
}

Path::Point pointOf(const Posture& posture, Spot origin) {
    const Vec3 feet = posture.feet - toVec3(origin.cell);
    Path::Point point{feet.x, feet.y, feet.z};
    if (glm::distance(posture.up, toVec3(normalOf(origin.up))) > 1e-6) {
        point.insert(point.end(), {posture.up.x, posture.up.y, posture.up.z});
    }
    std::ranges::transform(point, point.begin(), toThousandths);
    return point;
}

std::multimap<Spot, tables::Mark> gameFixturesBySpot(const tables::Machinery& machinery) {
    std::multimap<Spot, tables::Mark> marks;
    for (std::size_t index = 0; const FixtureOnPiece& found : gameFixturesOf(machinery.parts.level)) {
        for (const auto& [spot, isThere] : machinery.poses.placesOf(found)) {
            machinery.parts.effort.hold(100);
            marks.insert({spot, {index, isThere}});
        }
        ++index;
    }
    return marks;
}

} // namespace sightline::playable
