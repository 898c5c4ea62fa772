#include "levelview/GoalCaptions.h"

#include "tools/Feedback.h"
#include "widgets/ValueWords.h"
#include "widgets/Words.h"

namespace sightline {

QString captionOfGoal(const OpenLevel& open, StageIndex stage, bool hidesSpoilers) {
    const Level& level = open.document.level();
    if (level.walksFreely()) {
        const bool hasSpot =
            !open.shownStage.graph().spotsOf(goalCellOf(level, open.shownStage.arrangement(), stage)).empty();
        return hasSpot ? QString() : Text::tr("No spot in this pose");
    }
    if (open.shownStage.floor().isFloor(tileOf(level.stages[stage].goal))) {
        return {};
    }
    const Timeline* play = hidesSpoilers ? nullptr : open.knownPlay.timeline();
    if (const Timeline::Step* step = play != nullptr ? open.knownPlay.stepThatFloors(stage) : nullptr) {
        const QString number = QString::number(step->before.stage + 1);
        return step->move ? Text::tr("Floor once %1 moves in stage %2")
                                .arg(idOf(level.body(step->move->body)), number)
                          : Text::tr("Floor after stage %1").arg(number);
    }
    return play != nullptr && play->walkOf(stage) ? Text::tr("Floor as the level opens")
                                                  : Text::tr("No floor in this pose");
}

void captionGoals(Overlay& overlay, const OpenLevel& open, int ceiling, bool hidesSpoilers) {
    constexpr StageIndex reach = 4; // In a long level, captions on all of them would bury the picture.
    const std::vector<Stage>& stages = open.document.level().stages;
    const StageIndex shown = open.shownStage.stage();
    for (StageIndex stage = shown - std::min(shown, reach);
         stage < std::min(shown + reach + 1, stages.size()); ++stage) {
        // The walker stands on the goal before, in place of its flag. The nearest miss has a label of its
        // own.
        const std::shared_ptr<const Reach>& fails = open.checks.reach();
        const bool hasMiss =
            stage == shown && fails && fails->stage == stage && fails->nearestMiss && !hidesSpoilers;
        const QString caption =
            stage + 1 != shown && !hasMiss ? captionOfGoal(open, stage, hidesSpoilers) : QString();
        if (const Cell goal = goalCellOf(open.document.level(), open.shownStage.arrangement(), stage);
            !caption.isEmpty() && goal.y < ceiling) {
            overlay.label(caption, topCentreOf(goal), withAlpha(colors::ink, 0.7), {0, -18});
        }
    }
}

} // namespace sightline
