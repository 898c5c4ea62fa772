#include "projects/ShareForecast.h"

#include "InParallel.h"
#include "edit/TypeEdits.h"
#include "project/LevelSummary.h"
#include "rules/PlaysAlike.h"
#include "web/Page.h"
#include "widgets/Words.h"

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

using Effect = LevelForecast::Effect;

QString wordsFor(const LevelSummary& level) {
    const QString headline = level.headline().left(1).toUpper() + level.headline().mid(1);
    return level.errors.isEmpty() || level.verdict == Verdict::Unsolvable
               ? headline
               : headline + u". "_s + level.errors.first();
}

LevelForecast forecastOf(const EditedLevel& edited, const std::function<LevelSummary(const Level&)>& check) {
    const auto& [file, outcome, cause, before, after] = edited;
    const QString title = titleOf(before, file.path);
    if (outcome != EditedLevel::Outcome::Changed) {
        return {title,
                {},
                cause,
                outcome == EditedLevel::Outcome::Refused ? Effect::Refused : Effect::Unreadable};
    }
    if (playsAlike(before, after) && before.types == after.types && before.prefabs == after.prefabs) {
        return {title, {}, Text::tr("Plays as before")};
    }
    const LevelSummary was = check(before);
    const LevelSummary is = check(after);
    LevelForecast forecast{title, wordsFor(was), wordsFor(is)};
    if (const std::size_t had = misfitValuesIn(before), has = misfitValuesIn(after); has > had) {
        forecast.after += Text::tr(". Values that no longer fit, and are kept: %1").arg(has - had);
    }
    forecast.effect =
        is.fitness > was.fitness || (is.verdict == Verdict::Unsolvable && was.verdict != is.verdict)
            ? Effect::Broken
        : forecast.before != forecast.after ? Effect::Altered
                                            : Effect::Alike;
    return forecast;
}

} // namespace

void Share::operator()(Level& level, const QString& listed) const {
    for (const SharedItem& item : items) {
        const bool isLacking = sharingOf(level, library, item) == Sharing::Lacking;
        const bool isPrefab = item.kind == SharedItem::Kind::Prefab;
        if (listed == source || follows(level, item) || (reachesEveryLevel && !(isPrefab && isLacking))) {
            take(level, library, item, origin);
        }
    }
}

Project Share::projectAfter(Project project) const {
    project.library = library;
    return project;
}

std::vector<EditedLevel> foreseeShare(const ProjectFile& file, const Share& share,
                                      const std::map<QString, Level>& unsaved, const SolverLimits& limits,
                                      const Progress& progress,
                                      const std::function<void(const LevelForecast&)>& tell) {
    std::vector<EditedLevel> edited = editEachLevel(file, share, progress);
    std::vector<EditedLevel> shown = edited;
    for (const auto& [listed, level] : unsaved) {
        const auto isOwn = [path = listed](const EditedLevel& one) { return one.file.path == path; };
        EditedLevel own{.file = {listed}, .before = level};
        try {
            own.after = editedBy(share, level, listed);
        } catch (const EditRefused& refusal) {
            own.outcome = EditedLevel::Outcome::Refused;
            own.cause = QString::fromUtf8(refusal.what());
        }
        const auto ofFile = std::ranges::find_if(shown, isOwn);
        if (own.after != own.before &&
            (ofFile == shown.end() || ofFile->outcome != EditedLevel::Outcome::Refused)) {
            (ofFile != shown.end() ? *ofFile : shown.emplace_back()) = std::move(own);
        }
    }
    // The designer is looking at the source, and has its verdict already.
    std::erase_if(shown, [&](const EditedLevel& one) {
        return one.file.path == share.source && one.outcome == EditedLevel::Outcome::Changed;
    });
    const CheckOptions options{.measures = false, .projectLevels = setOf(file.project.levels)};
    const auto check = [&](const Level& level) {
        return summaryOf(level, {}, assess(level, limits.budget(limits.time, progress.stop), options));
    };
    inParallel(
        shown.size(), [&](std::size_t index) { return forecastOf(shown[index], check); },
        [&](std::size_t /*index*/, const LevelForecast& forecast) { tell(forecast); }, progress);
    return edited;
}

} // namespace sightline
