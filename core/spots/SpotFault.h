#pragma once

#include "spots/Ends.h"

#include <optional>
#include <vector>

namespace sightline {

/// Why a side is no spot, or why a spot is not joined to one that it seems to touch.
struct SpotFault {
    enum class Kind : std::uint8_t {
        NotUp, ///< The level has no walls to walk on.
        NoRoom,
        Unwalkable,
        Unseen,
        CurvesAway,
        RoundedEdge,
        Flank, ///< A slope is left only at its ends.
        Glass,
        Hidden,
        BehindGlass,
        EdgeOn,
        FacesAway,
    };

    Kind kind = Kind::NotUp;
    Spot culprit; ///< The side that is at fault, or that is in the way.
};

/// An end of a spot, and a way of seeing it.
struct SeenEnd {
    Spot spot;
    SpotEnd end;
    Viewpoint from;
};

/// The cell must be filled.
std::optional<SpotFault> whyNoSpot(const Solids& solids, Spot spot);

/// Whether a real or seeming join, or a ladder, leaves by that end.
bool isJoinedAt(const SpotGraph& graph, Spot spot, SpotEnd end);

/// What keeps the end from showing, so that no seeming join can use it.
std::optional<SpotFault> whyNotShown(const SpotGraph& graph, const SeenEnd& seen);

/// For a spot. None if it is joined that way, or if there is nothing to be joined to.
std::optional<SpotFault> whyNotJoined(const SpotGraph& graph, Spot spot, Side heading, const Viewpoint& from);

} // namespace sightline
