#pragma once

#include "level/Level.h"

// The events of a PonderGuy level, and the scripts that run on them.
namespace sightline::ponderguy {

/// The event on reaching the stage's goal: "finish_0" for the first.
std::string finishOf(StageIndex stage);

/// The event on which the stage begins: "init", or the finish of the stage before.
std::string beginningOf(StageIndex stage);

/// The text of every `showHint` in the script, delayed and conditional ones too, a line for each.
std::string hintOf(std::string_view script);

/// A script that shows the hint. Its line breaks become spaces, as one would end the command.
std::string scriptShowing(std::string_view hint);

} // namespace sightline::ponderguy
