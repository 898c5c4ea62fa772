#include "tools/IntentMarks.h"

#include "edit/BlockEdits.h"
#include "edit/Selecting.h"
#include "tools/WiringMarks.h"
#include "widgets/Words.h"

#include <algorithm>

namespace sightline {
namespace {

/// Also on an absent piece. Gives the middle of the side.
Vec3 markSeat(const Level& level, const Arrangement& arrangement, const Seat& seat, const QColor& color,
              Feedback& feedback) {
    const Spot spot = seat.own.movedBy(placementOf(level, arrangement, seat.piece));
    markSpot(feedback, spot, color);
    return centreOf(spot.cell) + toVec3(normalOf(spot.up)) / 2.0;
}

/// It sets an intent's numbers apart from those of the solution.
QString verbOf(const Deed& deed) {
    const std::array verbs{Text::tr("drag"), Text::tr("ride"),  Text::tr("press"),
                           Text::tr("pass"), Text::tr("cross"), Text::tr("use")};
    static_assert(std::tuple_size_v<decltype(verbs)> == std::variant_size_v<Deed>);
    return verbs[deed.index()];
}

} // namespace

void markSpot(Feedback& feedback, Spot spot, const QColor& color) {
    const auto corners = cornersOfSide(toVec3(spot.cell), toVec3(spot.cell) + 1.0, Mat4(1.0), spot.up);
    feedback.onTop.polygon(corners, withAlpha(color, 0.35));
    feedback.onTop.loop(corners, color, 2.5);
}

Vec3 markDeed(const Level& level, const Arrangement& arrangement, const Deed& deed, const QColor& color,
              Feedback& feedback) {
    if (const auto* seam = std::get_if<CrossSeam>(&deed)) {
        const Vec3 one = markSeat(level, arrangement, seam->one, color, feedback);
        const Vec3 other = markSeat(level, arrangement, seam->other, color, feedback);
        if (one != other) {
            drawWire(feedback.onTop, one, other, color);
        }
        return (one + other) / 2.0;
    }
    if (const FixtureHandle* named = fixtureNamedBy(deed)) {
        const auto [piece, fixture] = findFixture(level, *named).value();
        return markSeat(level, arrangement, {level.body(piece).handle, fixture->place}, color, feedback);
    }
    const BodyIndex body = level.find(*bodyNamedBy(deed)).value();
    feedback.scene.highlight(level.body(body).handle, withAlpha(color, 0.45));
    if (const std::optional<CellBox> bounds = boundsOf(level, arrangement, body); bounds) {
        feedback.outline(*bounds, color);
    }
    return pointOf(level, arrangement, body);
}

void markIntent(const Level& level, const Arrangement& arrangement, const Intent& intent,
                Feedback& feedback) {
    // Steps that lie close together share a label.
    std::vector<std::pair<Vec3, QStringList>> labels;
    for (int number = 1; const Intent::Step& step : intent.steps) {
        const Vec3 point = markDeed(level, arrangement, step.deed, colors::intent, feedback);
        const auto there = std::ranges::find_if(
            labels, [&](const auto& label) { return glm::distance(label.first, point) < 1.5; });
        (there != labels.end() ? *there : labels.emplace_back(point, QStringList())).second
            << Text::tr("%1. %2").arg(QString::number(number++), verbOf(step.deed));
    }
    for (const auto& [point, numbers] : labels) {
        feedback.onTop.label(numbers.join(QStringLiteral(", ")), point, colors::intent, {0, 20});
    }
}

} // namespace sightline
