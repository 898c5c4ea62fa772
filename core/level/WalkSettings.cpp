#include "level/WalkSettings.h"

namespace sightline {

std::span<const WalkSetting> allWalkSettings() {
    static constexpr std::array settings{
        WalkSetting{"radius", &WalkSettings::radius, 0.05, 5, "m"},
        WalkSetting{"standingHeight", &WalkSettings::standingHeight, 0.1, 20, "m"},
        WalkSetting{"crouchedHeight", &WalkSettings::crouchedHeight, 0.1, 20, "m"},
        WalkSetting{"eyeDrop", &WalkSettings::eyeDrop, 0.02, 10, "m"},
        WalkSetting{"eyeEaseTime", &WalkSettings::eyeEaseTime, 0, 2, "s"},
        WalkSetting{"fieldOfView", &WalkSettings::fieldOfView, 20, 130, "°"},
        WalkSetting{"walkSpeed", &WalkSettings::walkSpeed, 0, 1000, "m/s"},
        WalkSetting{"runSpeed", &WalkSettings::runSpeed, 0, 1000, "m/s"},
        WalkSetting{"crouchSpeed", &WalkSettings::crouchSpeed, 0, 1000, "m/s"},
        WalkSetting{"flySpeed", &WalkSettings::flySpeed, 0, 1000, "m/s"},
        WalkSetting{"ladderSpeed", &WalkSettings::ladderSpeed, 0, 100, "m/s"},
        WalkSetting{"shimmySpeed", &WalkSettings::shimmySpeed, 0, 100, "m/s"},
        WalkSetting{"groundAcceleration", &WalkSettings::groundAcceleration, 1, 100000, "m/s²"},
        WalkSetting{"airAcceleration", &WalkSettings::airAcceleration, 0, 100000, "m/s²"},
        WalkSetting{"gravity", &WalkSettings::gravity, 0.1, 1000, "m/s²"},
        WalkSetting{"fallSpeed", &WalkSettings::fallSpeed, 1, 1000, "m/s"},
        WalkSetting{"jumpHeight", &WalkSettings::jumpHeight, 0, 100, "m"},
        WalkSetting{"coyoteTime", &WalkSettings::coyoteTime, 0, 2, "s"},
        WalkSetting{"jumpBuffer", &WalkSettings::jumpBuffer, 0, 2, "s"},
        WalkSetting{"stepHeight", &WalkSettings::stepHeight, 0, 10, "m"},
        WalkSetting{"steepestSlope", &WalkSettings::steepestSlope, 1, 85, "°"},
        WalkSetting{"respawnDepth", &WalkSettings::respawnDepth, 0, 10000, "m"},
        WalkSetting{"ledgeAhead", &WalkSettings::ledgeAhead, 0, 10, "m"},
        WalkSetting{"mantleHeight", &WalkSettings::mantleHeight, 0, 20, "m"},
        WalkSetting{"mantleAngle", &WalkSettings::mantleAngle, 0, 90, "°"},
        WalkSetting{"wallLean", &WalkSettings::wallLean, 0, 0.9, ""},
        WalkSetting{"mantleClearance", &WalkSettings::mantleClearance, 0.001, 1, "m"},
        WalkSetting{"mantleInset", &WalkSettings::mantleInset, 0, 5, "m"},
        WalkSetting{"mantleTime", &WalkSettings::mantleTime, 0.01, 10, "s"},
        WalkSetting{"mantleTimePerMetre", &WalkSettings::mantleTimePerMetre, 0, 10, "s"},
        WalkSetting{"mantleUpShare", &WalkSettings::mantleUpShare, 0.05, 0.95, ""},
        WalkSetting{"hangHeight", &WalkSettings::hangHeight, 0, 20, "m"},
        WalkSetting{"catchPause", &WalkSettings::catchPause, 0, 10, "s"},
        WalkSetting{"buildReach", &WalkSettings::buildReach, 0, 1000, "m"},
        WalkSetting{"buildRepeat", &WalkSettings::buildRepeat, 0.02, 10, "s"},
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
