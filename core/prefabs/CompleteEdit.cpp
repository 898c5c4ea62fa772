#include "prefabs/CompleteEdit.h"

#include "edit/Attachments.h"
#include "edit/EditLimits.h"
#include "edit/TypeEdits.h"
#include "prefabs/PrefabEdits.h"

namespace sightline {

void completeEdit(const Level& before, Level& after) {
    removeAttachmentsWithoutACell(after);
    followRenames(before, after);
    if (!after.prefabs.empty()) {
        requireStillValid(before, after); // An instance is read only if it is sound.
        followInstances(before, after);
    }
    requireStillValid(before, after);
}

} // namespace sightline
