#pragma once

#include "LevelFile.h"
#include "support/Folders.h"

#include <benchmark/benchmark.h>

namespace sightline {

/// Skips the benchmark if the level is not there.
inline std::optional<Level> sharedLevel(benchmark::State& state, const QString& name) {
    const QString path = test::sharedPath("levels/" + name + ".json");
    if (!QFileInfo::exists(path)) {
        state.SkipWithError("The shared folder is not beside the checkout.");
        return std::nullopt;
    }
    return loadLevel(path).level;
}

} // namespace sightline
