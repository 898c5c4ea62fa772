#pragma once

#include <QByteArray>
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

namespace sightline::gltf {

/// The content of a glTF file.
struct Asset {
    tinygltf::Model model;
    /// The `extras` of each node. They go round tinygltf, whose values drop nulls, turn empty lists and
    /// objects into null, and hold only 32 bits of an integer.
    std::vector<nlohmann::json> nodeExtras;
};

/// Both throw `FormatError`.
QByteArray toGltf(Asset asset);
QByteArray toGlb(Asset asset);

/// Throws `FormatError`.
QByteArray jsonOfGlb(const QByteArray& file);

} // namespace sightline::gltf
