// A libFuzzer target for the project's file. Any bytes are refused with a message, or give a project that
// comes back whole from a save, and whose prefabs can be placed and renewed.

#include "FormatError.h"
#include "edit/Excerpt.h"
#include "prefabs/CompleteEdit.h"
#include "prefabs/PrefabEdits.h"
#include "project/ExportTarget.h"

namespace {

using namespace sightline;

void placePrefabsOf(const Library& library) {
    Draft draft;
    draft.level.rules.collisions = false;
    takeAll(draft.level, library, "fuzzed");
    for (Prefab prefab : library.prefabs) {
        const Level before = draft.level;
        paste(draft, openingArrangement(before), excerptOfPrefab(prefab, library.types),
              [](Level& /*level*/, Arrangement& /*arrangement*/) -> Handle {
                  throw EditRefused("no loose blocks");
              },
              StageMatch::ByGoals, {Offset{}});
        completeEdit(before, draft.level);
        prefab.content = library.prefabs.front().content;
        const Level placed = draft.level;
        definePrefab(draft.level, prefab);
        completeEdit(placed, draft.level);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    Warnings warnings;
    Project project;
    try {
        isProject(bytes);
        project = readProject(bytes, warnings);
    } catch (const FormatError& error) {
        if (error.cause().isEmpty()) {
            qFatal("A refusal has no cause.");
        }
        return 0;
    }
    if (const QByteArray saved = writeProject(project); writeProject(readProject(saved, warnings)) != saved) {
        qFatal("A save does not come back byte for byte.");
    }
    try {
        for (const ProjectExport& wanted : project.exports) {
            ExportTarget(project, wanted).allPaths();
        }
        placePrefabsOf(project.library);
    } catch (const std::runtime_error&) { // A refusal. Any other exception ends the run.
        return 0;
    }
    return 0;
}
