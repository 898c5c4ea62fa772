#include "play/PlayRecord.h"
#include "support/BuildFree.h"
#include "support/Playing.h"
#include "support/RandomFreeLevel.h"
#include "support/Suite.h"

#include <QTest>

using namespace sightline;
using namespace sightline::test;
using namespace std::chrono_literals;

namespace {

void clickTop(Game& game, Cell cell) {
    game.send(rayAt(topCentreOf(cell)));
}

Cell walkedTo(Game& game, Cell cell) {
    clickTop(game, cell);
    waitOut(game);
    return game.state().walker.value();
}

/// A yard of five cells by that many, with a plate in the middle of its first row that brings in a "bell".
Level yardLevel(int rows) {
    Level level = freeLevel({{{0, 0, 0}, {4, 0, rows - 1}}, single({20, 0, 0})});
    const Handle bell = level.add(absent(pieceOf("bell", {single({0, 0, 9})})));
    addFixture(level, level.pieces[0].handle,
               plateOf("seal", {{2, 0, 0}}, {{.subject = bell, .present = true}}));
    return level;
}

void giveAnyInput(Game& game, RandomLevels& random) {
    const auto anyRay = [&] { return rayAt(topCentreOf({random.number(-2, 6), 0, random.number(-2, 6)})); };
    const auto arrow = static_cast<Arrow>(random.number(0, static_cast<int>(Arrow::Lower)));
    const std::vector<std::function<void()>> inputs = {
        [&] { game.send(anyRay()); }, [&] { game.step(arrow); },    [&] { game.stepInPlace(); },
        [&] { game.grab(anyRay()); }, [&] { game.drag(anyRay()); }, [&] { game.release(); },
        [&] { game.chooseNext(); },   [&] { game.steer(arrow); },   [&] { game.turnView(1); },
        [&] { game.undo(); },         [&] { game.advance(700ms); }, [&] { game.advance(5s); },
    };
    inputs[static_cast<std::size_t>(random.number(0, static_cast<int>(inputs.size()) - 1))]();
}

} // namespace

class FreeGameTest : public QObject {
    Q_OBJECT

private slots:
    void clickSendsTheWalkerAndARingAnswers() {
        Game game(ferryLevel());
        clickTop(game, {2, 0, 0});
        QVERIFY(game.ring().value().hasWay);
        QCOMPARE(game.ring()->at.feet, topCentreOf({2, 0, 0}));
        game.advance(250ms);
        QVERIFY(glm::distance(game.postures().at(0).feet, topCentreOf({1, 0, 0})) < 1e-6);
        waitOut(game);
        QCOMPARE(game.plan(), (Plan{Walk{0, {{2, 0, 0}}}}));
        QVERIFY(!game.isAnimating());

        clickTop(game, {7, 0, 0});
        QVERIFY(!game.ring().value().hasWay);
        QCOMPARE(game.phase(), Game::Phase::Waiting);
    }

    void secondClickTurnsItRoundAtTheEndOfItsStep() {
        Game game(freeLevel({{{0, 0, 0}, {9, 0, 0}}}));
        clickTop(game, {8, 0, 0});
        game.advance(600ms);
        const Vec3 feet = game.postures().at(0).feet;
        clickTop(game, {1, 0, 0});
        QCOMPARE(game.postures().at(0).feet, feet);
        waitOut(game);
        QCOMPARE(game.plan(), (Plan{Walk{0, {{3, 0, 0}}}, Walk{0, {{1, 0, 0}}}}));
    }

    void clickOnAReflectionMeansTheRealSpot() {
        Level level = freeLevel({{{0, 0, 4}, {3, 0, 4}}});
        level.add(mirrorOf("glass", {-10, -10, 0}, Axis::Z, 30, 30));
        Game game(level);
        QCOMPARE(walkedTo(game, {2, 0, -5}), (Cell{2, 0, 4}));
    }

    void clickOnADoorwayLeadsThroughItEitherWay() {
        Level level = freeLevel({{{0, 0, 0}, {3, 0, 0}}, {{10, 0, 20}, {12, 0, 20}}});
        const Handle ground = level.pieces[0].handle;
        addFixture(level, ground,
                   doorOf("gate", {{3, 0, 0}}, addFixture(level, ground, doorOf("hatch", {{10, 0, 20}}))));
        Game game(level);
        for (const Cell arrival : {Cell{10, 0, 20}, Cell{3, 0, 0}}) {
            game.send(rayAt({3.5, 1.7, 0.08}));
            waitOut(game);
            QCOMPARE(game.state().walker, arrival);
        }
    }

    void clickOnALadderLeadsToItsOtherEnd() {
        Level level = freeLevel({{{1, 0, 0}, {3, 0, 0}}, single({20, 0, 0})});
        level.materials.push_back({.id = "rungs", .isLadder = true});
        for (int height = 1; height <= 4; ++height) {
            level.pieces[0].blocks.insert({.at = {0, height, 0}, .material = 1});
        }
        Game game(level);
        for (const Cell arrival : {Cell{0, 4, 0}, Cell{1, 0, 0}}) {
            game.send(rayAt({1, 2.5, 0.5}));
            waitOut(game);
            QCOMPARE(game.state().walker, arrival);
        }
    }

    void clickOnTheFlagMeansTheGoal() {
        Game game(freeLevel({{{0, 0, 0}, {5, 0, 5}}}));
        game.send(rayAt(topCentreOf({5, 0, 5}) + Vec3(0.19, 1.1, -0.19)));
        waitOut(game);
        QCOMPARE(game.phase(), Game::Phase::Won);
    }

    void levelWithoutAGoalCanBeWalked() {
        Level level = freeLevel({{{0, 0, 0}, {5, 0, 0}}});
        level.stages = std::vector<Stage>();
        Game game(level);
        QCOMPARE(walkedTo(game, {5, 0, 0}), (Cell{5, 0, 0}));
        QCOMPARE(game.phase(), Game::Phase::Waiting);
    }

    void unfinishedLevelTakesAnyInputAndIsNeverWon() {
        int played = 0;
        for (unsigned seed = 0; seed < 240; ++seed) {
            RandomFreeLevels random(seed);
            Level level = seed % 4 == 0 ? random.puzzle() : random.freePuzzle();
            if (seed % 3 != 0) {
                level.stages = std::vector<Stage>();
            }
            if (seed % 3 != 1) {
                level.start.reset();
            }
            Game game(level);
            for (int input = 0; input < 60; ++input) {
                giveAnyInput(game, random);
                QVERIFY(game.phase() != Game::Phase::Won);
                QVERIFY(level.start || game.postures().empty());
            }
            played += game.plan().steps.empty() ? 0 : 1;
        }
        QVERIFY2(played > 40, qPrintable(QString::number(played)));
    }

    void walkerGoesRoundAPlateWhereItCan() {
        Game wide(yardLevel(2));
        QCOMPARE(walkedTo(wide, {4, 0, 0}), (Cell{4, 0, 0}));
        QVERIFY(!wide.state().platesDown[0]);
        walkedTo(wide, {2, 0, 0});
        QVERIFY(wide.state().platesDown[0]);

        Game narrow(yardLevel(1));
        QCOMPARE(walkedTo(narrow, {4, 0, 0}), (Cell{4, 0, 0}));
        QVERIFY(narrow.state().platesDown[0]);
    }

    void changesOfAPlatePlayOutBeforeItGoesOn() {
        Game game(yardLevel(1));
        clickTop(game, {4, 0, 0});
        game.advance(500ms + changeTime / 2);
        QCOMPARE(game.phase(), Game::Phase::Changing);
        QVERIFY(!game.shown().platesDown[0] && game.afterChanges().platesDown[0]);
        QVERIFY(game.transition().at(0).presence > 0.1 && game.transition()[0].presence < 0.9);
    }

    void heldPlateThatTakesTheWayAwayDoesNotKeepItWalkingForEver() {
        Level level = freeLevel({{{0, 0, 0}, {2, 0, 0}}, {{4, 0, 0}, {5, 0, 0}}});
        const Handle span = level.add(absent(pieceOf("span", {single({3, 0, 0})})));
        addFixture(level, level.pieces[0].handle,
                   plateOf("seal", {{1, 0, 0}}, {{.subject = span, .present = true}},
                           std::vector<Change>{{.subject = span, .present = false}}));
        Game game(level);
        walkedTo(game, {1, 0, 0});
        QCOMPARE(walkedTo(game, {4, 0, 0}), (Cell{2, 0, 0}));
        QCOMPARE(game.phase(), Game::Phase::Waiting);
    }

    void walkerRidesAndTheRecordPlaysAgain() {
        const Level level = ferryLevel();
        Game game(level);
        walkedTo(game, {2, 0, 0});
        drag(game, {topCentreOf({2, 0, 0}), topCentreOf({6, 0, 0})});
        game.release();
        waitOut(game);
        QCOMPARE(game.state().walker, (Cell{6, 0, 0}));
        walkedTo(game, {8, 0, 0});
        QCOMPARE(game.phase(), Game::Phase::Won);

        PlayRecord record;
        for (const GameEvent& event : game.takeEvents()) {
            record.add(level, event, 0);
        }
        const std::vector<ReviewedEvent> reviewed = review(level, record);
        QCOMPARE(std::ranges::count(reviewed, ReviewedEvent::Fit::Fits, &ReviewedEvent::fit), 5);
        QVERIFY(reviewed.back().state.hasWon(level));
    }

    void undoTakesBackAWalkUnderWayAndThenTheOneBefore() {
        Game game(freeLevel({{{0, 0, 0}, {9, 0, 0}}}));
        walkedTo(game, {3, 0, 0});
        clickTop(game, {8, 0, 0});
        game.advance(600ms);
        game.undo();
        waitOut(game);
        QCOMPARE(game.state().walker, (Cell{3, 0, 0}));
        game.undo();
        QCOMPARE(game.state().walker, Cell{});
        QVERIFY(!game.canUndo());
    }

    void keysClimbStairsPassADoorAndWorkAGear() {
        Game game(towerLevel());
        const auto press = [&](Arrow arrow, int times) {
            for (; times > 0; --times) {
                game.step(arrow);
                waitOut(game);
            }
        };
        QVERIFY(!game.graspAt(rayAt(topCentreOf({0, 11, 30}))));
        press(Arrow::Right, 3);
        game.stepInPlace();
        waitOut(game);
        QCOMPARE(game.state().walker, (Cell{11, 5, 20}));
        press(Arrow::Left, 1);
        press(Arrow::Right, 3);
        QCOMPARE(game.state().walker, (Cell{13, 5, 20}));
        game.chooseNext();
        for (int notch = 0; notch < 5; ++notch) {
            game.steer(Arrow::Left);
        }
        game.release();
        waitOut(game);
        QCOMPARE(game.state().walker, (Cell{13, 0, 20}));
        press(Arrow::Right, 2);
        QCOMPARE(game.phase(), Game::Phase::Won);
        QCOMPARE(game.plan().moveCount(), 1U);
    }

    void viewSwingsToTheNearestAllowedTurnInOneMove() {
        Level level = ferryLevel();
        level.rules.view = TurningView{.turns = {Turn::None, Turn::Quarter, Turn::Half}};
        Game game(level);
        game.holdView(-1);
        QCOMPARE(game.viewQuarters(), 0.0);
        game.holdView(0.3);
        game.release();
        waitOut(game);
        QCOMPARE(game.plan(), Plan());
        game.turnView(1);
        game.advance(100ms);
        game.turnView(1);
        waitOut(game);
        QCOMPARE(game.plan(), (Plan{ViewTurn{0, Turn::Half}}));
    }

    void editKeepsTheWalkerAndThePlatesWhereTheyStillFit() {
        Level level = yardLevel(1);
        Game game(level);
        walkedTo(game, {4, 0, 0});
        level.pieces[0].blocks.insert({.at = {5, 0, 0}});
        game.show(level);
        QVERIFY(game.state().walker == (Cell{4, 0, 0}) && game.state().platesDown[0] &&
                game.state().arrangement[1].present);
        level.pieces[0].blocks.erase({4, 0, 0});
        game.show(level);
        QCOMPARE(game.state().walker, level.start);
    }
};

SIGHTLINE_TEST(FreeGameTest)
#include "FreeGameTest.moc"
