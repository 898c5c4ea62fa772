#include "editor/support/Designer.h"
#include "level/Validation.h"
#include "support/BuildFree.h"
#include "support/Suite.h"

#include <QApplication>
#include <QTimer>
#include <QUndoStack>

using namespace sightline;
using namespace sightline::test;

namespace {

/// A fixed piece, a slider and a rotator have no blocks, and there is mist and water.
Level withHollowPieces(Level level) {
    level.look.mist = Mist{{}, -4, -6};
    level.look.water = Water{{}, -5};
    level.add(pieceOf("hollow", {}));
    level.add(sliding(pieceOf("hollow slider", {}), {0, 0, 0}, {2, 0, 0}));
    level.add(rotating(pieceOf("hollow rotator", {}), Axis::Y));
    return level;
}

void dismissDialogs() {
    for (QWidget* blocker : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (blocker != nullptr) {
            blocker->close();
        }
    }
}

/// Those that work on the level that is open, and leave it open.
QList<QAction*> actionsOnTheLevel(MainWindow& window) {
    QList<QAction*> actions = window.allActions().all();
    actions.removeIf([](const QAction* action) {
        return QStringList{"file", "help", "window", "theme", "project", "play"}.contains(
            action->objectName().section('.', 0, 0));
    });
    return actions;
}

void useTheTool(Designer& designer) {
    Hand hand = designer.hand();
    hand.click(topCentreOf({1, 0, 0}));
    hand.drag(topCentreOf({0, 0, 0}), topCentreOf({2, 0, 0}));
    hand.click(topCentreOf({2, -1, 2}));
}

} // namespace

class UnfinishedLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyActionLeavesASoundLevel_data() {
        QTest::addColumn<bool>("walksFreely");
        QTest::addColumn<bool>("hasStart");
        QTest::addColumn<bool>("hasGoal");
        QTest::addColumn<bool>("hasBlocks");
        QTest::newRow("click to walk, no goal") << true << true << false << true;
        QTest::newRow("click to walk, no start") << true << false << true << true;
        QTest::newRow("click to walk, no blocks") << true << true << true << false;
        QTest::newRow("auto, no goal") << false << true << false << true;
        QTest::newRow("auto, nothing") << false << false << false << false;
    }

    void everyActionLeavesASoundLevel() {
        QFETCH(bool, walksFreely);
        QFETCH(bool, hasStart);
        QFETCH(bool, hasGoal);
        QFETCH(bool, hasBlocks);
        Level level = freeLevel({{{0, 0, 0}, {3, 0, 0}}});
        level.rules = walksFreely ? level.rules : Rules();
        level.start = hasStart ? level.start : std::nullopt;
        level.stages = hasGoal ? level.stages : std::vector<Stage>();
        level.pieces[0].blocks = hasBlocks ? level.pieces[0].blocks : BlockStore();
        level = withHollowPieces(level);
        QCOMPARE(validateLevel(level).value_or(""), "");

        Designer designer(level);
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, dismissDialogs);
        dismisser.start(10);
        int edits = 0;
        for (const std::vector<std::string>& ids : std::vector<std::vector<std::string>>{
                 {}, {"hollow slider"}, {"hollow", "hollow slider", "hollow rotator"}}) {
            Selection selection;
            std::ranges::for_each(
                ids, [&](const std::string& id) { selection.bodies.insert(designer.piece(id).handle); });
            for (QAction* action : actionsOnTheLevel(designer.window())) {
                designer.document().select(selection);
                designer.window().allActions().refresh();
                action->trigger();
                if (action->objectName().startsWith("tool.")) {
                    useTheTool(designer);
                }
                QVERIFY2(!validateLevel(designer.level()), qPrintable(action->objectName()));
                edits += designer.level() != level ? 1 : 0;
                designer.document().history().setIndex(0);
                QVERIFY2(designer.level() == level, qPrintable(action->objectName()));
            }
        }
        QVERIFY2(edits > 40, qPrintable(QString::number(edits)));
    }
};

SIGHTLINE_TEST(UnfinishedLevelsTest)
#include "UnfinishedLevelsTest.moc"
