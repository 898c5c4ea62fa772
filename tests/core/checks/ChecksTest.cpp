#include "checks/Checks.h"
#include "solver/Solver.h"
#include "support/Build.h"

#include <QTest>

using namespace sightline;

namespace {

Problems problemsOf(const Level& level) {
    return findProblems(level, solve(level));
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void solvableOrUndecidedLevelHasNoProblem() {
        QVERIFY(problemsOf(test::bridgeLevel()).empty());
        QVERIFY(findProblems(test::bridgeLevel(), {.verdict = Verdict::Undecided}).empty());
    }

    void emptyLevelLacksStartAndGoalAndNothingElse() {
        const Problems problems = problemsOf({});
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(problems[0].code, "no-start");
        QCOMPARE(problems[1].code, "no-goal");
    }

    void unsolvableNamesTheFailedStage() {
        Level level = test::bridgeLevel();
        level.stages.push_back({.goal = {50, 0, 0}});
        const Problems problems = problemsOf(level);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].code, "unsolvable");
        QCOMPARE(std::get<StageIndex>(problems[0].subject), 1U);
    }
};

QTEST_APPLESS_MAIN(ChecksTest)
#include "ChecksTest.moc"
