#include "checks/Assessment.h"
#include "edit/BodyEdits.h"
#include "solver/search/PlainSpace.h"
#include "study/FixtureReach.h"
#include "support/BuildGame.h"
#include "support/RandomFreeLevel.h"
#include "support/Suite.h"

#include <QTest>

using namespace sightline;
using namespace sightline::test;

namespace {

std::vector<std::string> gameCodesOf(const Level& level, const CheckOptions& options = {}) {
    std::vector<std::string> codes;
    std::ranges::transform(assess(level, {}, options).checked.problems, std::back_inserter(codes),
                           &Problem::code);
    return codes;
}

Level withMarkedGem(Level level, std::string_view piece, Cell cell) {
    Piece& own = pieceCalled(level, piece);
    own.blocks.insert({.at = cell});
    addFixture(level, own.handle, gemOf("pearl", {cell}, {}, true));
    return level;
}

/// By every state of the plain search, and every event on the way to each.
std::set<FixtureHandle> plainlyReachedIn(const Level& level) {
    const Budget budget;
    Effort effort(budget);
    const PlayRules rules(level);
    std::set<FixtureHandle> reached;
    const PlayRules::Listener note = [&](const PlayEvent& /*event*/, const PlayState& state) {
        for (const auto& [piece, fixture] : gameFixturesOf(level)) {
            if (state.arrangement[piece].present &&
                fixture->place.movedBy(frameOf(level, state.arrangement, piece)) == state.spot()) {
                reached.insert(fixture->handle);
            }
        }
    };
    note(StageEnded{}, openingOf(level));
    solver::PlainSpace space(rules, openingOf(level), effort);
    for (std::uint32_t number = 0; number < space.size(); ++number) {
        const PlayState state = space.stateOf(solver::StateSpace::Id{number});
        note(StageEnded{}, state);
        space.expand(solver::StateSpace::Id{number});
        for (const SpotJoin& join : rules.graphOf(state).joinsOf(state.spot())) {
            PlayState next = state;
            next.putWalker(join.to);
            note(StageEnded{}, state.hasWon(level) ? state : next);
        }
    }
    return reached;
}

} // namespace

class GameChecksTest : public QObject {
    Q_OBJECT

    using Codes = std::vector<std::string>;

private slots:
    void aReferenceFollowsARenameAndBreaksWithItsTarget() {
        Level level = ferryLevel();
        level.types = {gemType()};
        const Handle gate = level.add(pieceOf("gate", {single({0, 0, 9})}));
        addFixture(level, level.pieces[0].handle, gemOf("pearl", {}, {{"opens", "gate"}}));
        editLevel(level, [&](Draft& draft) { renameBody(draft.level, gate, "portal"); });
        QVERIFY(valuesOfFixture(level, "pearl").at("opens") == FieldValue("portal"));
        QCOMPARE(gameCodesOf(level), Codes{});
        editLevel(level, [&](Draft& draft) { removeBody(draft.level, gate); });
        QCOMPARE(gameCodesOf(level), Codes{"broken-reference"});
        QCOMPARE(assess(level, {}).fitness(), Fitness::Faulty);
    }

    void aLevelIsLookedForOnlyInAProject() {
        Level level = ferryLevel();
        level.types = {{.id = "gem", .fields = {{.id = "next", .kind = TypeField::Kind::Level}}}};
        addFixture(level, level.pieces[0].handle, gemOf("exit", {}, {{"next", "mill.json"}}));
        QCOMPARE(gameCodesOf(level), Codes{});
        QCOMPARE(gameCodesOf(level, {.projectLevels = {{"mill.json"}}}), Codes{});
        QCOMPARE(gameCodesOf(level, {.projectLevels = {{"ferry.json"}}}), Codes{"broken-reference"});
    }

    void aMisfitValueIsNamedAndCanBeConverted() {
        Level level = ferryLevel();
        level.types = {gemType()};
        addFixture(level, level.pieces[0].handle, gemOf("pearl", {}, {{"worth", "5"}}));
        const Problem problem = assess(level, {}).checked.problems.at(0);
        QCOMPARE(problem.message,
                 R"("pearl" holds "5" as its "worth", which does not fit that field. The game gets "1".)");
        QVERIFY(valuesOfFixture(fixedBy(problem.fixes.at(0), level).value(), "pearl").at("worth") ==
                FieldValue(5.0));
    }

    void aFreeWalkerReachesASideWayButNothingBehindTheLastGoal() {
        QCOMPARE(gameCodesOf(withMarkedGem(ferryLevel(), "ground", {4, 0, 1})), Codes{});
        QCOMPARE(gameCodesOf(withMarkedGem(ferryLevel(), "ground", {8, 0, 0})), Codes{});
        QCOMPARE(gameCodesOf(withMarkedGem(ferryLevel(), "ground", {9, 0, 0})), Codes{"unreached-fixture"});
        Level unmarked = withMarkedGem(ferryLevel(), "ground", {9, 0, 0});
        unmarked.pieces[0].fixtures[0].other()->mustBeReached.reset();
        QCOMPARE(gameCodesOf(unmarked), Codes{});
        unmarked.types = {{.id = "gem", .mustBeReached = true}};
        QCOMPARE(gameCodesOf(unmarked), Codes{"unreached-fixture"});
    }

    void aWalkerThatSetsOffByItselfReachesOnlyItsRoutes() {
        QCOMPARE(gameCodesOf(withMarkedGem(bridgeLevel(), "bridge", {})), Codes{});
        QCOMPARE(gameCodesOf(withMarkedGem(bridgeLevel(), "banks", {3, 0, 1})), Codes{"unreached-fixture"});
    }

    void reachAgreesWithThePlainSearch() {
        RandomFreeLevels random(2021);
        std::size_t reachedCount = 0;
        std::size_t neverCount = 0;
        for (int run = 0; run < std::max(60, qEnvironmentVariableIntValue("SIGHTLINE_RUNS")); ++run) {
            Level level = random.freePuzzle();
            for (const Piece& piece : std::vector(level.pieces)) {
                piece.blocks.forEachCell([&](Cell cell) {
                    addFixture(level, piece.handle, gemOf(unusedId(level, "gem"), {cell}));
                });
            }
            const std::set<FixtureHandle> reached = plainlyReachedIn(level);
            const std::vector<FixtureOnPiece> all = gameFixturesOf(level);
            const std::vector<FixtureOnPiece> never = neverReachedOf(level, all, {}, {});
            for (const FixtureOnPiece& found : never) {
                QVERIFY2(!reached.contains(found.fixture->handle), qPrintable(QString::number(run)));
            }
            QVERIFY2(never.size() + reached.size() == all.size(), qPrintable(QString::number(run)));
            reachedCount += reached.size();
            neverCount += never.size();
        }
        QVERIFY(reachedCount > 100 && neverCount > 100);
    }
};

SIGHTLINE_TEST(GameChecksTest)
#include "GameChecksTest.moc"
