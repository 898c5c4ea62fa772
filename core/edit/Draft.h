#pragma once

#include "edit/Selection.h"

namespace sightline {

/// A level with its selection: what an edit works on, and what undo brings back.
struct Draft {
    Level level;
    Selection selection;
};

} // namespace sightline
