#include "checks/Checks.h"
#include "edit/Attachments.h"
#include "level/Movers.h"
#include "rules/Replay.h"
#include "solver/PlainSearch.h"
#include "solver/Solver.h"
#include "support/BuildFree.h"
#include "support/FreeStates.h"
#include "support/RandomFreeLevel.h"
#include "support/Suite.h"

#include <QTest>

using namespace sightline;
using namespace sightline::test;

class FreeChecksTest : public QObject {
    Q_OBJECT

    static Problems problemsOf(const Level& level) {
        const CheckReport report = runChecks(level, solve(level));
        return report.unfinished.empty() ? report.problems : Problems{{.code = "unfinished"}};
    }

    /// Such as "stuck-mover arm, dead-end 2".
    static QString codesOf(const Level& level) {
        QStringList entries;
        for (const Problem& problem : problemsOf(level)) {
            std::string entry = problem.code;
            if (const auto* stage = std::get_if<StageIndex>(&problem.subject)) {
                entry += ' ' + std::to_string(*stage + 1);
            } else if (const auto* body = std::get_if<Handle>(&problem.subject)) {
                entry += ' ' + level.body(*body).id;
            } else if (const auto* fixture = std::get_if<FixtureHandle>(&problem.subject)) {
                entry += ' ' + findFixture(level, *fixture)->fixture->id;
            }
            entries << QString::fromStdString(entry);
        }
        return entries.join(", ");
    }

    static bool has(const Problems& problems, const char* code, const Problem::Subject& subject) {
        return std::ranges::any_of(problems, [&](const Problem& problem) {
            return problem.code == code && problem.subject == subject;
        });
    }

    static bool deadEndsAgree(const Level& level, const FreeStates& truth, const Problems& problems) {
        const std::vector<bool> wins = truth.winners();
        std::set<Problem::Subject> expected;
        for (std::size_t state = 0; state < wins.size(); ++state) {
            if (!wins[state]) {
                expected.insert(truth.states[state].stage);
            }
        }
        for (const Problem& problem : problems) {
            if (problem.code == "dead-end" &&
                (expected.erase(problem.subject) == 0 ||
                 wins[truth.find(replay(level, problem.play.value()).value()).value()])) {
                return false;
            }
        }
        return expected.empty();
    }

    static bool moversAgree(const Level& level, const FreeStates& truth, const Problems& problems) {
        return std::ranges::all_of(draggableTrainsOf(level), [&](const Train& train) {
            const auto isOfIt = [&](const Move& move) {
                return std::ranges::count(train, move.body, &TrainMember::body) > 0;
            };
            const auto countOf = [&](const char* code) {
                return std::ranges::count_if(train, [&](TrainMember member) {
                    return has(problems, code, level.body(member.body).handle);
                });
            };
            const bool moves = std::ranges::any_of(truth.ways, [&](const FreeStates::Way& way) {
                return std::holds_alternative<Move>(way.step) && isOfIt(std::get<Move>(way.step));
            });
            const bool isOffered = std::ranges::any_of(truth.states, [&](const PlayState& state) {
                return !state.hasWon(level) && std::ranges::any_of(train, [&](TrainMember member) {
                    return state.arrangement[member.body].present && state.arrangement[member.body].draggable;
                });
            });
            if (countOf("stuck-mover") > 0) {
                return countOf("stuck-mover") == 1 && !moves && countOf("unused-mover") == 0;
            }
            return (moves || !isOffered) &&
                   countOf("unused-mover") == (truth.winners(isOfIt).front() ? 1 : 0);
        });
    }

    static bool fixturesAgree(const Level& level, const FreeStates& truth, const Problems& problems) {
        return std::ranges::all_of(fixturesOf(level), [&](const FixtureOnPiece& found) {
            const FixtureHandle handle = found.fixture->handle;
            if (has(problems, "fixture-off-spot", handle)) {
                return std::ranges::none_of(truth.states, [&](const PlayState& state) {
                    const std::optional<Spot> place = placeOf(level, state.arrangement, found);
                    return place && Solids(level, state.arrangement).isSpot(*place);
                });
            }
            Level without = level;
            removeFixture(without, handle);
            const bool isRaised = has(problems, "unused-fixture", handle);
            // One door of a pair speaks for both.
            return (!isRaised && found.fixture->door() != nullptr) ||
                   isRaised == (searchPlainly(without).verdict == Verdict::Solvable);
        });
    }

private slots:
    void soundLevelsHaveNoProblem() {
        QCOMPARE(codesOf(ferryLevel()), "");
        QCOMPARE(codesOf(towerLevel()), "");
    }

    void aStageIsNotFreeIfAMoveCanWaitForIt() {
        Level level = freeLevel({single({0, 0, 0}), single({2, 0, 0}), single({4, 0, 0})});
        level.stages.insert(level.stages.begin(), {.goal = {2, 0, 0}});
        level.add(sliding(pieceOf("near", {single({})}, {1, 0, 5}), {0, 0, -5}, {}));
        level.add(sliding(pieceOf("far", {single({})}, {3, 0, 5}), {0, 0, -5}, {}));
        const Plan early = playOut(level, {Move{0, 2, {{0, 0, -5}}}, Move{0, 1, {{0, 0, -5}}},
                                           Walk{0, {{2, 0, 0}}}, Walk{1, {{4, 0, 0}}}})
                               .plan;
        QVERIFY(replay(level, early).value().hasWon(level) && early.moveCountIn(1) == 0);
        const auto isFree = [&](const Plan& win) {
            return has(runChecks(level, {Verdict::Solvable, win}).problems, "free-stage", StageIndex{1});
        };
        QVERIFY(!isFree(early));
        level.stages[0].then.push_back({.subject = level.pieces[2].handle, .draggable = false});
        QVERIFY(isFree(early));
    }

    void strandingTheWalkerIsADeadEnd() {
        Level level = ferryLevel();
        const Handle trap = level.add(pieceOf("trap", {single({0, 0, 1})}));
        addFixture(level, trap, plateOf("spring", {{0, 0, 1}}, {{.subject = trap, .present = false}}));
        QCOMPARE(codesOf(level), "dead-end 1, unused-fixture spring");
        const Problem problem = problemsOf(level).front();
        QVERIFY(problem.message.find("stranded at (0, 0, 1)") != std::string::npos);
        QCOMPARE(problem.play.value(), (Plan{Walk{0, {{0, 0, 1}}}}));
    }

    void trainIsJudgedAsOneAndWhatIsNeverDraggableIsNot() {
        Level level = ferryLevel();
        const Handle idle = level.add(sliding(pieceOf("idle", {single({})}, {0, 0, 20}), {}, {2, 0, 0}));
        level.add(geared(sliding(pieceOf("twin", {single({})}, {0, 0, 30}), {}, {2, 0, 0}), idle));
        QCOMPARE(codesOf(level), "unused-mover idle");
        level.pieces[3].gear->isReversed = true;
        QCOMPARE(codesOf(level), "stuck-mover idle");
        level.pieces[2].draggable = false;
        QCOMPARE(codesOf(level), "stuck-mover twin");
        level.pieces[3].draggable = false;
        QCOMPARE(codesOf(level), "");
    }

    void needlessDoorsAreOneProblemThatCanBeMendedOrDismissed() {
        Level level = ferryLevel();
        const Handle ground = level.pieces[0].handle;
        addFixture(level, ground,
                   doorOf("out", {{1, 0, 0}}, addFixture(level, ground, doorOf("in", {{0, 0, 0}}))));
        QCOMPARE(codesOf(level), "unused-fixture in");
        const Problem problem = problemsOf(level).front();
        QCOMPARE(fixedBy(problem.fixes.at(0), level)->pieces[0].fixtures.size(), 1U);
        setDismissed(level, problem, true);
        QVERIFY(isDismissed(level, problem) &&
                level.pieces[0].fixtures[0].dismissed.contains("unused-fixture"));
    }

    void plateOnAWallIsOffEverySpotUnlessAMoverCanPressIt() {
        Level level = ferryLevel();
        addFixture(level, level.pieces[0].handle, plateOf("button", {{7, 0, 0}, Side::PosZ}, {}));
        QCOMPARE(codesOf(level), "fixture-off-spot button");
        level.pieces[0].fixtures[0].place.up = Side::NegX;
        QCOMPARE(codesOf(level), "unused-fixture button");
    }

    void goalOrStartWithoutASpotIsNamed() {
        Level level = ferryLevel();
        level.stages[0].goal = {8, 1, 0};
        QCOMPARE(codesOf(level), "unsolvable 1, never-floor 1");
        level = ferryLevel();
        level.start = Cell{1, 1, 1}; // Its tile is floor, but here cells count.
        QCOMPARE(codesOf(level), "unsolvable 1, never-floor 1");
    }

    void overlapAfterAPlateIsAnError() {
        Level level = towerLevel();
        const Handle rock = level.add(pieceOf("rock", {single({})}, {50, 0, 0}));
        level.pieces[0].fixtures[2].plate()->then.push_back({.subject = rock, .at = Cell{0, 0, 0}});
        QCOMPARE(codesOf(level), "overlap rock");
        QVERIFY(problemsOf(level).front().message.ends_with("after the changes of \"seal\"."));
    }

    void clickThatCannotBeMadeIsAHiddenTarget() {
        Level level = ferryLevel();
        level.pieces[0].blocks.insert({.at = Cell{8, 0, 0} + diagonal(9), .walkable = {}});
        QCOMPARE(codesOf(level), "hidden-target 1");
        level = ferryLevel();
        level.pieces[0].blocks.insert({.at = Cell{2, 0, 0} + diagonal(9), .walkable = {}});
        QCOMPARE(codesOf(level), "hidden-target 1, hidden-target ferry");
    }

    void freePartsInAnAutoLevelAreNamed() {
        Level level = bridgeLevel();
        level.rules.walls = true;
        level.pieces[1].carries = false;
        addFixture(level, level.pieces[1].handle, doorOf("hatch", {{}}));
        QCOMPARE(codesOf(level), "needs-free-walking, needs-free-walking bridge");
        QVERIFY(problemsOf(level).back().message.find("its lock against riding and its door \"hatch\"") !=
                std::string::npos);
    }

    void autoGoalOnAMoverThatCanLeaveIsAWarning() {
        Level level = ferryLevel();
        level.rules.walking = Walking::Auto;
        level.stages.insert(level.stages.begin(), {.goal = {2, 0, 0}});
        QCOMPARE(codesOf(level), "unsolvable 2, goal-on-mover 1");
        level.stages.pop_back();
        QVERIFY(!codesOf(level).contains("goal-on-mover"));
    }

    void searchingChecksAgreeWithThePlainRules() {
        RandomFreeLevels random(41);
        std::map<std::string, int> seen;
        for (int run = 0; run < runsOr(120); ++run) {
            const Level level = random.freePuzzle();
            const FreeStates truth(level);
            if (!truth.isComplete || !truth.winners().front()) {
                continue;
            }
            const Problems problems = problemsOf(level);
            for (const Problem& problem : problems) {
                ++seen[problem.code];
                QVERIFY(problem.code != "unfinished");
            }
            const QByteArray which = "level " + QByteArray::number(run);
            QVERIFY2(deadEndsAgree(level, truth, problems), which);
            QVERIFY2(moversAgree(level, truth, problems), which);
            QVERIFY2(fixturesAgree(level, truth, problems), which);
        }
        for (const char* code : {"dead-end", "stuck-mover", "unused-mover", "unused-fixture",
                                 "fixture-off-spot", "hidden-target"}) {
            QVERIFY2(seen[code] >= 2, code);
        }
    }
};

SIGHTLINE_TEST(FreeChecksTest)
#include "FreeChecksTest.moc"
