#pragma once

#include "play/Posture.h"
#include "playable/Formulas.h"
#include "spots/Standing.h"
#include "tables/Machinery.h"
#include "tables/Nodes.h"

namespace sightline::playable {

/// One way in which a place is a spot.
struct Stand {
    FormulaIndex when = FormulaIndex::Always;
    std::optional<Posture> slope; ///< In the world.
};

/// Where a change of the carrier takes the walker.
struct Carry {
    tables::PartIndex part = 0;
    tables::StanceIndex from = 0;
    tables::StanceIndex to = 0;
    tables::NodeIndex place = 0;

    friend auto operator<=>(const Carry&, const Carry&) = default;
};

struct Goal {
    StageIndex stage = 0;
    FormulaIndex when = FormulaIndex::Always;
};

struct WalkPlace {
    Spot spot;
    std::vector<Stand> stands;
    std::vector<Goal> goals;
    std::vector<tables::Mark> plates;
    std::vector<tables::Mark> fixtures; ///< By their positions in `gameFixturesOf`.
    std::vector<tables::Carrier> carriers;
    std::vector<tables::Ride> rides;
    std::vector<tables::NotchIndex> bars;
    std::vector<Carry> carries;
};

/// A `Stride` apart from where it is, to a thousandth of a cell, so that equal ones can be shared.
struct Path {
    /// The feet, from the low corner of a cell, and then the up unless it is that of the place.
    using Point = std::vector<double>;

    SpotJoin::Kind kind = SpotJoin::Kind::Real;
    double effort = 1;
    double nearer = 0;
    std::vector<std::vector<Point>> legs; ///< The second is relative to the place at which it arrives.

    friend auto operator<=>(const Path&, const Path&) = default;
};

double toThousandths(double value);
Path::Point pointOf(const Posture& posture, Spot origin);

/// It goes both ways.
struct WalkJoin {
    tables::NodeIndex from = 0;
    tables::NodeIndex to = 0;
    FormulaIndex when = FormulaIndex::Always;
    std::size_t path = 0;
};

/// Every place to which the walker may come from its first, and the ways between them, as a game needs them.
struct Walkways {
    std::vector<WalkPlace> places;
    std::vector<WalkJoin> joins;
    std::vector<Path> paths;
};

/// The game's own fixtures, by each spot at which they may be.
std::multimap<Spot, tables::Mark> gameFixturesBySpot(const tables::Machinery& machinery);

// Both throw `TooBig` and `OutOfBudget`.
Walkways freeWalkwaysOf(tables::Machinery& machinery, Formulas& formulas);
/// For a walker that sets off by itself. The tile (u, v) is the top of the cell (u, 0, v).
Walkways autoWalkwaysOf(tables::Machinery& machinery, Formulas& formulas);

} // namespace sightline::playable
