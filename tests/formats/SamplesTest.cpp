#include "LevelFile.h"
#include "checks/Checks.h"
#include "project/LevelSummary.h"
#include "project/ProjectFile.h"
#include "solver/Solver.h"
#include "support/Folders.h"
#include "support/Suite.h"

#include <QDir>
#include <QTest>

using namespace sightline;

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void examplesOfTheManualAreSound() {
        for (const auto& [name, moves] : {std::pair("joins", 0U), std::pair("riding", 2U),
                                          std::pair("walls", 0U), std::pair("dressed", 4U)}) {
            const Level level = loadLevel(test::sourcePath(QString("docs/examples/%1.json").arg(name))).level;
            const Answer answer = solve(level);
            QVERIFY2(answer.optimal && answer.solution.moveCount() == moves &&
                         runChecks(level, answer).problems.empty(),
                     name);
        }
    }

    void everySampleIsSoundAndCanonical() {
        const QFileInfoList samples = QDir(test::sourcePath("resources/samples")).entryInfoList({"*.json"});
        QVERIFY(samples.size() >= 17);
        for (const QFileInfo& sample : samples) {
            const auto [level, format, warnings, digest] = loadLevel(sample.filePath());
            const Answer answer = solve(level);
            QCOMPARE(warnings, Warnings{});
            const CheckReport report = runChecks(level, answer);
            const auto isNote = [](const Problem& problem) { return problem.severity == Severity::Note; };
            QVERIFY(std::ranges::none_of(level.stages, &std::string::empty, &Stage::hint));
            QVERIFY2(answer.verdict == Verdict::Solvable && std::ranges::all_of(report.problems, isNote) &&
                         report.unfinished.empty(),
                     qPrintable(sample.fileName()));
            QVERIFY(sample.fileName() != "8-the-observatory.json" ||
                    (answer.optimal && answer.solution.moveCount() >= 8));
            QFile file(sample.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(format->write(level, {}).bytes, file.readAll());
        }
    }

    void theGameTeachesEveryMechanicOneAtATimeAndNothingIsAmiss() {
        const ProjectFile game = loadProject(test::sourcePath("resources/game/game.json"));
        QVERIFY(game.project.levels.size() >= 12 && game.warnings.isEmpty());
        QCOMPARE(writeProject(game.project), game.bytes);
        std::vector<LevelSummary> summaries;
        Skills needed;
        for (const QString& listed : game.project.levels) {
            const QByteArray bytes = contentOf(game.folder.pathOf(listed));
            const auto [level, format, warnings, digest] = readLevel(bytes);
            const Assessment found = assess(level, {}, {.projectLevels = setOf(game.project.levels)});
            const LevelSummary& summary = summaries.emplace_back(summaryOf(level, listed, found));
            QCOMPARE(warnings + summary.errors + summary.warnings +
                         warningsOnSharing(level, game.project.library),
                     Warnings());
            QVERIFY2(found.answer.optimal && found.checked.unfinished.empty() &&
                         !bytes.contains("dismissed") && !level.intents.empty() &&
                         level.intendedMoves == summary.moves && summary.needs.contains(Skill::Illusions) &&
                         format->write(level, {}).bytes == bytes,
                     qPrintable(listed));
            needed = needed | summary.needs;
        }
        QCOMPARE(warningsOnProgression(summaries).join(QString()), QString());
        QVERIFY(std::ranges::all_of(allSkills, [&](Skill skill) { return needed.contains(skill); }));
    }
};

SIGHTLINE_TEST(SamplesTest)
#include "SamplesTest.moc"
