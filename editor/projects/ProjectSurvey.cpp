#include "projects/ProjectSurvey.h"

#include "LevelFile.h"
#include "widgets/ThumbnailImage.h"
#include "work/Priority.h"

namespace sightline {

namespace {

constexpr std::chrono::milliseconds glanceTime{300};

ProjectSurvey::Finding findingIn(const Level& level, const QString& listed, const Budget& budget,
                                 const QStringList& levels) {
    const Assessment found = assess(level, budget, {.projectLevels = setOf(levels)});
    return {summaryOf(level, listed, found),
            found.answer.isComplete() && found.checked.unfinished.empty(),
            {},
            Level{.background = level.background,
                  .look = level.look,
                  .materials = level.materials,
                  .types = level.types,
                  .prefabs = level.prefabs}};
}

} // namespace

ProjectSurvey::ProjectSurvey(OpenProject& project, Workspace& workspace) : project_(project) {
    pool_.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
    afterEdits_.setSingleShot(true);
    afterEdits_.setInterval(std::chrono::milliseconds(600));
    telling_.setSingleShot(true);
    telling_.setInterval(std::chrono::milliseconds(100));
    connect(&afterEdits_, &QTimer::timeout, this, &ProjectSurvey::lookAtChanges);
    connect(&telling_, &QTimer::timeout, this, &ProjectSurvey::changed);
    connect(&project, &OpenProject::replaced, this, [this] {
        std::ranges::for_each(entries_, [](auto& entry) { entry.second.looking.request_stop(); });
        entries_.clear();
    });
    connect(&project, &OpenProject::changed, this, &ProjectSurvey::followProject);
    connect(&project, &OpenProject::levelsTouched, this, &ProjectSurvey::lookAtChanges);
    const auto lookSoon = [this] { afterEdits_.start(); };
    connect(&workspace, &Workspace::historyMoved, this, lookSoon);
    connect(&workspace, &Workspace::closing, this, lookSoon);
}

ProjectSurvey::~ProjectSurvey() {
    std::ranges::for_each(entries_, [](auto& entry) { entry.second.looking.request_stop(); });
}

std::vector<LevelSummary> ProjectSurvey::summaries() const {
    std::vector<LevelSummary> all;
    for (const QString& listed : project_.project().levels) {
        all.push_back(findingOf(listed).summary.value_or(
            LevelSummary{.fitness = Fitness::Undecided, .title = QFileInfo(listed).completeBaseName()}));
    }
    return all;
}

bool ProjectSurvey::isChecking() const {
    return std::ranges::any_of(entries_, [](const auto& entry) { return !entry.second.finding.isFinal; });
}

void ProjectSurvey::followProject() {
    const QStringList& levels = project_.project().levels;
    std::map<QString, Entry> earlier = std::exchange(entries_, {});
    for (const QString& listed : levels) {
        auto kept = earlier.extract(listed);
        entries_.try_emplace(listed, kept ? std::move(kept.mapped()) : Entry());
    }
    std::ranges::for_each(earlier, [](auto& entry) { entry.second.looking.request_stop(); });
    emit changed();
    QTimer::singleShot(0, this, &ProjectSurvey::lookAtChanges);
}

void ProjectSurvey::lookAtChanges() {
    const std::map<QString, Document*> open = project_.documents();
    QStringList levels = project_.project().levels;
    levels.sort();
    limits_ = SolverLimits::load();
    for (const QString& listed : project_.project().levels) {
        Entry& entry = entries_[listed];
        const QFileInfo file(project_.file().folder.pathOf(listed));
        Subject now{file.metadataChangeTime(), file.size()};
        if (const auto document = open.find(listed); document != open.end() && document->second->hasEdits()) {
            now.unsaved = document->second->committedLevel();
        }
        // Only a level with types of its own can refer to the others.
        const bool mayReferElsewhere = std::exchange(entry.levels, levels) != levels &&
                                       (!entry.finding.isFinal || !entry.finding.definitions.types.empty());
        if (now != entry.subject || mayReferElsewhere) {
            entry.subject = std::move(now);
            entry.finding.isFinal = false;
            lookAt(listed, Depth::Glance);
        }
    }
}

void ProjectSurvey::lookAt(const QString& listed, Depth depth) {
    Entry& entry = entries_.at(listed);
    std::exchange(entry.looking, {}).request_stop();
    const auto look = [this, listed, depth, stop = entry.looking.get_token(),
                       unsaved = entry.subject->unsaved, levels = project_.project().levels,
                       path = project_.file().folder.pathOf(listed), limits = limits_] {
        giveWayToOtherThreads();
        Finding finding{LevelSummary{.title = QFileInfo(listed).completeBaseName()}, true};
        try {
            const Progress progress{.stop = stop};
            progress.report(0);
            const Level level = unsaved ? *unsaved : loadListedLevel(path, {.progress = progress}).level;
            const QImage picture =
                depth == Depth::Glance ? smoothThumbnailOf(level, pictureSize * 2, stop) : QImage();
            const Budget budget = limits.budget(limits.time, stop);
            const bool isShort = depth == Depth::Glance && limits.time > glanceTime;
            finding = findingIn(level, listed,
                                isShort ? budget.part(glanceTime / std::chrono::duration<double>(limits.time))
                                        : budget,
                                levels);
            finding.isFinal = finding.isFinal || !isShort;
            finding.picture = picture;
        } catch (const FormatError& error) {
            finding.summary->errors << error.inFile({}).message();
        } catch (const Cancelled&) {
            return;
        }
        const auto deliver = [this, listed, stop, finding] {
            if (!stop.stop_requested()) {
                take(listed, finding);
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    };
    pool_.start(look, static_cast<int>(depth));
}

void ProjectSurvey::take(const QString& listed, const Finding& finding) {
    Finding& known = entries_.at(listed).finding;
    const QImage earlier = std::exchange(known, finding).picture;
    if (known.picture.isNull() && known.summary->fitness != Fitness::Unreadable) {
        known.picture = earlier;
    }
    if (!known.isFinal) {
        lookAt(listed, Depth::Full);
    }
    if (!telling_.isActive()) {
        telling_.start();
    }
}

} // namespace sightline
