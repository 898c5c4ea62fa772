#include "level/WalkSettings.h"

namespace sightline {

std::span<const WalkSetting> allWalkSettings() {
    static constexpr std::array settings{
        WalkSetting{"radius", &WalkSettings::radius, 0.05, 5},
        WalkSetting{"standingHeight", &WalkSettings::standingHeight, 0.1, 20},
        WalkSetting{"crouchedHeight", &WalkSettings::crouchedHeight, 0.1, 20},
        WalkSetting{"eyeDrop", &WalkSettings::eyeDrop, 0.02, 10},
        WalkSetting{"eyeEaseTime", &WalkSettings::eyeEaseTime, 0, 2},
        WalkSetting{"fieldOfView", &WalkSettings::fieldOfView, 20, 130},
        WalkSetting{"walkSpeed", &WalkSettings::walkSpeed, 0, 1000},
        WalkSetting{"runSpeed", &WalkSettings::runSpeed, 0, 1000},
        WalkSetting{"crouchSpeed", &WalkSettings::crouchSpeed, 0, 1000},
        WalkSetting{"flySpeed", &WalkSettings::flySpeed, 0, 1000},
        WalkSetting{"ladderSpeed", &WalkSettings::ladderSpeed, 0, 100},
        WalkSetting{"shimmySpeed", &WalkSettings::shimmySpeed, 0, 100},
        WalkSetting{"groundAcceleration", &WalkSettings::groundAcceleration, 1, 100000},
        WalkSetting{"airAcceleration", &WalkSettings::airAcceleration, 0, 100000},
        WalkSetting{"gravity", &WalkSettings::gravity, 0.1, 1000},
        WalkSetting{"fallSpeed", &WalkSettings::fallSpeed, 1, 1000},
        WalkSetting{"jumpHeight", &WalkSettings::jumpHeight, 0, 100},
        WalkSetting{"coyoteTime", &WalkSettings::coyoteTime, 0, 2},
        WalkSetting{"jumpBuffer", &WalkSettings::jumpBuffer, 0, 2},
        WalkSetting{"stepHeight", &WalkSettings::stepHeight, 0, 10},
        WalkSetting{"steepestSlope", &WalkSettings::steepestSlope, 1, 85},
        WalkSetting{"respawnDepth", &WalkSettings::respawnDepth, 0, 10000},
        WalkSetting{"ledgeAhead", &WalkSettings::ledgeAhead, 0, 10},
        WalkSetting{"mantleHeight", &WalkSettings::mantleHeight, 0, 20},
        WalkSetting{"mantleAngle", &WalkSettings::mantleAngle, 0, 90},
        WalkSetting{"wallLean", &WalkSettings::wallLean, 0, 0.9},
        WalkSetting{"mantleClearance", &WalkSettings::mantleClearance, 0.001, 1},
        WalkSetting{"mantleInset", &WalkSettings::mantleInset, 0, 5},
        WalkSetting{"mantleTime", &WalkSettings::mantleTime, 0.01, 10},
        WalkSetting{"mantleTimePerMetre", &WalkSettings::mantleTimePerMetre, 0, 10},
        WalkSetting{"mantleUpShare", &WalkSettings::mantleUpShare, 0.05, 0.95},
        WalkSetting{"hangHeight", &WalkSettings::hangHeight, 0, 20},
        WalkSetting{"catchPause", &WalkSettings::catchPause, 0, 10},
        WalkSetting{"buildReach", &WalkSettings::buildReach, 0, 1000},
        WalkSetting{"buildRepeat", &WalkSettings::buildRepeat, 0.02, 10},
    };
    return settings;
}

WalkSettings walkSettingsOf(const Level& level) {
    WalkSettings settings;
    for (const WalkSetting& setting : allWalkSettings()) {
        if (const auto own = level.walk.values.find(std::string(setting.key));
            own != level.walk.values.end()) {
            settings.*setting.value = own->second;
        }
    }
    return settings;
}

} // namespace sightline
