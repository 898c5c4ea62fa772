#pragma once

#include "rules/Acts.h"
#include "rules/PlayRules.h"

namespace sightline {

/// One thing that a play has done. It tells whether that counts as an act, for as long as the visit lasts.
using Doing = std::function<bool(const Act&)>;

/// The same, which adds to `done` as the taboo's acts are done, one after the other.
bool applyCounting(const PlayRules& rules, PlayState& state, const PlayAction& action, const Taboo& taboo,
                   std::size_t& done);

/// Whether the plan wins from the opening, short of the taboo's last act.
bool winsAvoiding(const PlayRules& rules, const Plan& plan, const Taboo& taboo);

Skills skillsUsedBy(const PlayRules& rules, const Plan& plan);

/// A walker takes a shortest way to where it is sent. This plan from the opening has further stops, where
/// they lead it around the taboo's acts.
Plan steeredAround(const Taboo& taboo, const PlayRules& rules, const Plan& plan);

} // namespace sightline
