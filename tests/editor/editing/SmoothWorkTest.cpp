#include "editor/support/Designer.h"
#include "support/BuildGame.h"
#include "support/Suite.h"

#include <QDockWidget>

using namespace sightline;
using namespace sightline::test;

/// Small things that would each cost a designer a few steps.
class SmoothWorkTest : public QObject {
    Q_OBJECT

private slots:
    void enterInAFieldGivesTheKeysBackToTheView() {
        Designer designer(ferryLevel());
        QWidget* name = designer.control("Name");
        name->setFocus();
        QTest::keyClicks(name, "Two towers");
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(designer.level().name, "Two towers");
        QVERIFY(designer.view().hasFocus());
    }

    void withCtrlABlockGoesOnTheGridInFrontOfWhatShows() {
        Designer designer(freeLevel({{{-3, -3, -3}, {-1, -3, -1}}}));
        designer.press(Qt::Key_B);
        designer.hand().click(under({0, 0, 0}), Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(designer.piece("ground").blocks.isFilled({0, 0, 0}));
    }

    void shiftAddsABlockThatLiesUnderAnArrow() {
        Designer designer(freeLevel({{{0, 0, 0}, {0, 3, 0}}}));
        designer.press(Qt::Key_V);
        for (int height = 0; height < 4; ++height) {
            designer.hand().click(centreOf(Cell{0, height, 0}) + Vec3(0.5, 0.3, 0.45), Qt::LeftButton,
                                  Qt::ShiftModifier);
        }
        const Selection all = designer.document().selection();
        QVERIFY(!all.bodies.empty() || all.blocks.begin()->second.blockCount() == 4);
    }

    void aClickOnItsSidePicksAFixtureOfTheGame() {
        Level level = ferryLevel();
        level.types = {gemType()};
        const FixtureHandle gem = addFixture(level, level.pieces[0].handle, gemOf("pearl", {{1, 0, 0}}));
        Designer designer(level);
        designer.press(Qt::Key_V);
        designer.hand().click(topOf({1, 0, 0}) + Vec3(0.3, 0, 0.3));
        QVERIFY(designer.document().selection().fixture == gem);
    }

    void theIntentDockOpensBeforeTheFirstClick() {
        Designer designer(ferryLevel());
        designer.press(Qt::SHIFT | Qt::Key_T);
        QVERIFY(designer.window().findChild<QDockWidget*>("intent")->isVisible());
    }

    void theTowersSinkFromTheMenu() {
        Level level = ferryLevel();
        level.look.mist = Mist{{}, -4, -6};
        Designer designer(level);
        designer.choose("level.sink");
        QVERIFY(designer.level().cellCount() > level.cellCount());
    }

    void theSolutionForgetsAGoalThatHasGone() {
        Level level = freeLevel({{{0, 0, 0}, {4, 0, 0}}});
        level.start = Cell{2, 0, 0};
        level.stages.insert(level.stages.begin(), {.goal = {0, 0, 0}});
        level.add(sliding(pieceOf("bridge", {single({})}, {5, 0, 3}), {0, 0, -3}, {}));
        level.stages[1].goal = {5, 0, 0};
        Designer designer(level);
        const auto walksToFirstGoal = [&] {
            const LiveSolver& solver = designer.open().solver;
            return solver.activity() != LiveSolver::Activity::Done
                       ? std::nullopt
                       : std::optional(std::ranges::count(solver.answer()->solution.steps,
                                                          PlanStep(Walk{0, {{0, 0, 0}}})));
        };
        QTRY_VERIFY(walksToFirstGoal() == 1);
        designer.document().apply("Remove",
                                  [](Draft& draft) { draft.level.stages.erase(draft.level.stages.begin()); });
        QTRY_VERIFY(walksToFirstGoal() == 0);
    }
};

SIGHTLINE_TEST(SmoothWorkTest)
#include "SmoothWorkTest.moc"
