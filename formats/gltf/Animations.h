#pragma once

#include "play/LoosePlace.h"
#include "rules/Timeline.h"

#include <tiny_gltf.h>

namespace sightline::gltf {

/// The nodes that show one piece or mirror.
struct BodyNodes {
    std::vector<int> nodes;      ///< Its own, and its twins', which take the same transform.
    std::vector<int> reflectors; ///< Of a mirror: those that reflect its twins.
};

/// Writes animations of the level's bodies into a model. All must outlive it.
class Animator {
public:
    Animator(tinygltf::Model& model, const Level& level, std::vector<BodyNodes> bodies);

    /// Takes the mover through its range or its turns, and back. Adds nothing if it has one place only.
    void addRange(BodyIndex mover, const std::string& name);
    /// Plays the moves, the changes, and the walks, for which it moves the node `walker`.
    void addPlay(const Timeline& timeline, int walker, const std::string& name);

private:
    /// A body at one moment. Its offset counts from the level's origin.
    struct Key {
        double time = 0;
        LoosePlace place;
        bool isPresent = true;
    };
    using Keys = std::vector<Key>;

    static Key keyOf(double time, const Placement& placement);
    /// Holds the body still until `from`, then takes it to the placement by the short way.
    static void extend(Keys& keys, double from, double to, const Placement& placement);
    void addBody(tinygltf::Animation& animation, BodyIndex body, const Keys& keys);
    void addChannel(tinygltf::Animation& animation, const std::vector<int>& nodes, const std::string& path,
                    const std::vector<float>& times, const std::vector<float>& values);

    tinygltf::Model& model_;
    const Level& level_;
    std::vector<BodyNodes> bodies_;
};

} // namespace sightline::gltf
