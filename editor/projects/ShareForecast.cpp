#include "projects/ShareForecast.h"

#include "InParallel.h"
#include "edit/HandleMatching.h"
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
    const QString headline = capitalised(level.headline());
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

/// What the level follows, differs in from both the project's present version and the new one.
QStringList overwrittenIn(const Level& level, const Share& share, const Library& present) {
    QStringList phrases;
    for (const SharedItem& item : share.items) {
        if (sharingOf(level, present, item) == Sharing::Differing &&
            sharingOf(level, share.library, item) == Sharing::Differing) {
            phrases << phraseFor(item, level, present);
        }
    }
    return phrases;
}

EditedLevel editedInMemory(const Level& level, const QString& listed, const Share& share) {
    EditedLevel edited{.file = {listed}, .before = level};
    try {
        edited.after = editedBy(share, level, listed);
    } catch (const EditRefused& refusal) {
        edited.outcome = EditedLevel::Outcome::Refused;
        edited.cause = QString::fromUtf8(refusal.what());
    }
    return edited;
}

} // namespace

std::vector<EditedLevel> foreseeShare(const ProjectFile& file, const Share& share,
                                      const std::map<QString, Level>& unsaved, const SolverLimits& limits,
                                      const Progress& progress,
                                      const std::function<void(const LevelForecast&)>& tell) {
    std::vector<EditedLevel> edited = editEachLevel(file, share, progress);
    std::vector<EditedLevel> shown = edited;
    // The designer is looking at the source, and has its verdict already, unless its file is to hold
    // something else.
    std::erase_if(shown, [&](const EditedLevel& one) {
        const auto open = unsaved.find(one.file.path);
        return one.file.path == share.source && one.outcome == EditedLevel::Outcome::Changed &&
               (open == unsaved.end() || playsAlike(withHandlesOf(open->second, one.after), open->second));
    });
    const std::size_t fileCount = shown.size();
    for (const auto& [listed, level] : unsaved) {
        if (EditedLevel own = editedInMemory(level, listed, share);
            listed != share.source && own.after != own.before) {
            shown.push_back(std::move(own));
        }
    }
    const CheckOptions options{.measures = false, .projectLevels = setOf(file.project.levels)};
    const auto check = [&](const Level& level) {
        return summaryOf(level, {}, assess(level, limits.budget(limits.time, progress.stop), options));
    };
    const auto foresee = [&](std::size_t index) {
        const EditedLevel& level = shown[index];
        LevelForecast forecast = forecastOf(level, check);
        forecast.listed = level.file.path;
        if (unsaved.contains(level.file.path)) {
            forecast.title =
                (index < fileCount ? Text::tr("%1, as saved") : Text::tr("%1, as open")).arg(forecast.title);
        }
        if (const QStringList lost = overwrittenIn(level.before, share, file.project.library);
            !lost.isEmpty() && level.file.path != share.source) {
            forecast.after.prepend(Text::tr("Loses its own changes to %1. ").arg(lost.join(u", "_s)));
            forecast.effect = std::max(forecast.effect, Effect::Overwritten);
        }
        return forecast;
    };
    inParallel(
        shown.size(), foresee,
        [&](std::size_t index, const LevelForecast& forecast) {
            if (shown[index].file.path != share.source || forecast.effect > Effect::Alike) {
                tell(forecast);
            }
        },
        progress);
    return edited;
}

} // namespace sightline
