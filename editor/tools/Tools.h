#pragma once

#include "tools/Tool.h"

// A tool is private to its source file; this is all that the toolbox sees of it.
namespace sightline {

/// One of each, the first being the one in hand at the start.
std::vector<std::unique_ptr<Tool>> makeTools();

std::unique_ptr<Tool> makeSelectTool();
std::unique_ptr<Tool> makeBlockTool();
std::unique_ptr<Tool> makeChiselTool();
std::unique_ptr<Tool> makePaintTool();
std::unique_ptr<Tool> makeExtrudeTool();
std::unique_ptr<Tool> makeSculptTool();
std::unique_ptr<Tool> makeJoinTool();
std::unique_ptr<Tool> makeUnseenTool();
std::unique_ptr<Tool> makeTryTool();
std::unique_ptr<Tool> makeSliderTool();
std::unique_ptr<Tool> makeRotatorTool();
std::unique_ptr<Tool> makeMirrorTool();
std::unique_ptr<Tool> makeStartTool();
std::unique_ptr<Tool> makeGoalTool();
std::unique_ptr<Tool> makeLadderTool();
std::unique_ptr<Tool> makePropTool();
std::unique_ptr<Tool> makePlateTool();
std::unique_ptr<Tool> makeDoorTool();
std::unique_ptr<Tool> makeLinkTool();
std::unique_ptr<Tool> makeIntentTool();
std::unique_ptr<Tool> makeRecordTool();
std::unique_ptr<Tool> makeReleaseRecordTool();

/// A mode that places fixtures of one of the game's own types. A level that lacks the type gets it.
std::unique_ptr<Tool> makeGameFixtureTool(GameType type);

} // namespace sightline
