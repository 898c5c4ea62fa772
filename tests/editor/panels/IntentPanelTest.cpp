#include "editor/support/Designer.h"
#include "editor/support/PanelBench.h"
#include "support/BuildFree.h"
#include "support/Suite.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QTimer>
#include <QTreeWidget>

using namespace sightline;
using namespace sightline::test;

class IntentPanelTest : public QObject {
    Q_OBJECT

    /// Every win rides the ferry. None needs the plate behind the start, the mirror, or the seam to the
    /// "roof".
    static Level crossingLevel() {
        Level level = freeLevel({{{-4, 0, 0}, {-3, 0, 0}}, {{3, 0, 0}, {4, 0, 0}}});
        level.start = Cell{-3, 0, 0};
        level.add(sliding(pieceOf("<b>ferry", {single({})}, {-2, 0, 0}), {}, {4, 0, 0}));
        level.add(pieceOf("roof", {single({-2, 2, 3})}));
        level.add(mirrorOf("glass", {2, 0, -6}, Axis::Z, 2, 2));
        addFixture(level, level.pieces[0].handle, plateOf("seal", {{-4, 0, 0}}, {}));
        return level;
    }

    static QTreeWidget* listIn(Designer& designer) {
        return designer.window().findChild<QDockWidget*>("intent")->findChild<QTreeWidget*>();
    }

    static QStringList rowsIn(Designer& designer, int column = 0) {
        QStringList rows;
        for (int row = 0; row < listIn(designer)->topLevelItemCount(); ++row) {
            rows << listIn(designer)->topLevelItem(row)->text(column);
        }
        return rows;
    }

    static void clickButton(Designer& designer, const QString& name) {
        QVERIFY2(designer.control(name) != nullptr, qPrintable(name));
        QTest::mouseClick(designer.control(name), Qt::LeftButton);
    }

    static void raiseDock(Designer& designer, const char* id) {
        designer.window().findChild<QDockWidget*>(id)->raise();
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void intentsArePickedOrderedAndRemovedByMouseAndKeys() {
        Designer designer(crossingLevel());
        designer.openProblems();
        designer.press(Qt::SHIFT | Qt::Key_T);
        designer.hand().hover(topOf({-2, 0, 0}));
        QTRY_VERIFY(designer.text("statusLine").contains("Every win must ride “<b>ferry”"));
        designer.hand().click(topOf({-2, 0, 0}));
        designer.hand().click(topOf({-4, 0, 0}), Qt::LeftButton, Qt::ShiftModifier);
        designer.hand().click(topOf({-2, 0, 0}), Qt::LeftButton, Qt::ControlModifier);
        designer.hand().click({3, 1, -6});
        designer.hand().click(topOf({-2, 2, 3}));
        QCOMPARE(rowsIn(designer),
                 QStringList({"Every win must ride “<b>ferry”, and then press “seal”",
                              "Every win must drag “<b>ferry”", "Every win must use the mirror “glass”",
                              "Every win must cross between roof (-2, 2, 3) and ground (-4, 0, 0)"}));

        clickButton(designer, "Move Intent or Step Up");
        QVERIFY(rowsIn(designer)[2].contains("cross"));
        QTest::keyClick(listIn(designer), Qt::Key_Delete);
        clickRow(listIn(designer), "2. press “seal”");
        clickButton(designer, "Move Intent or Step Up");
        QCOMPARE(rowsIn(designer)[0], "Every win must press “seal”, and then ride “<b>ferry”");
        clickButton(designer, "Remove Intent or Step");
        QCOMPARE(rowsIn(designer),
                 QStringList({"Every win must ride “<b>ferry”", "Every win must drag “<b>ferry”",
                              "Every win must use the mirror “glass”"}));
        for (int step = 0; step < 9; ++step) {
            designer.press(Qt::CTRL | Qt::Key_Z);
        }
        QCOMPARE(designer.level(), crossingLevel());
    }

    void stepIsAppendedFromTheMenu() {
        Level level = crossingLevel();
        addIntent(level, RidePiece{level.pieces[1].handle});
        Designer designer(level);
        designer.openProblems();
        raiseDock(designer, "intent");
        clickRow(listIn(designer), rowsIn(designer)[0]);
        // Not by keys: on a busy machine, Qt 6.8 can lose track of which of two open menus takes them.
        QTimer choosing;
        connect(&choosing, &QTimer::timeout, [] {
            if (QWidget* menu = QApplication::activePopupWidget()) {
                for (const QMenu* submenu : menu->findChildren<QMenu*>()) {
                    if (submenu->title() == "&Press") {
                        submenu->actions().first()->trigger();
                    }
                }
                menu->close();
            }
        });
        choosing.start(10);
        clickButton(designer, "Then");
        QTRY_VERIFY(rowsIn(designer)[0].endsWith("and then press “seal”"));
    }

    void walkerThatSetsOffByItselfIsOfferedOnlyWhatItCanDo() {
        Level level = crossingLevel();
        addIntent(level, RidePiece{level.pieces[1].handle});
        level.rules.walking = Walking::Auto;
        Designer designer(level);
        designer.openProblems();
        designer.choose("tool.intent");
        designer.hand().click(topOf({-4, 0, 0}));
        QVERIFY(designer.text("statusLine").contains("Click to walk"));
        designer.hand().click(topOf({-2, 0, 0}));
        designer.hand().click(topOf({-4, 0, 0}) + Vec3(0, 0, 0.4));
        QCOMPARE(rowsIn(designer).mid(1),
                 QStringList({"Every win must drag “<b>ferry”",
                              "Every win must cross between ground (-4, 0, 0) and roof (-2, 2, 3)"}));
        QCOMPARE(rowsIn(designer, 1)[0], "No effect");
    }

    void seamIsRequiredFromItsPanelAndGoesWithItsBlockWithAWord() {
        Designer designer(crossingLevel());
        designer.openProblems();
        raiseDock(designer, "seams");
        QTRY_VERIFY(designer.control("Require seam 1") != nullptr);
        clickButton(designer, "Require seam 1");
        QTRY_COMPARE(designer.level().intents.size(), 1U);

        designer.document().select(Selection::ofBody(designer.piece("roof").handle));
        designer.press(Qt::CTRL | Qt::Key_X);
        QVERIFY(designer.level().intents.empty() &&
                designer.text("statusLine").contains("Cut with its intents"));
        designer.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QCOMPARE(rowsIn(designer),
                 QStringList("Every win must cross between ground (-4, 0, 0) and roof (-2, 2, 3)"));

        designer.press(Qt::Key_B);
        designer.hand().click(topOf({-2, 2, 3}), Qt::RightButton);
        QVERIFY(designer.level().intents.empty() &&
                designer.text("statusLine").contains("An intent needed that"));
        designer.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.level().intents.size(), 1U);
    }

    void winThatAvoidsAnIntentIsActedOut() {
        Level level = crossingLevel();
        addIntent(level, RidePiece{level.pieces[1].handle});
        addIntent(level, PressPlate{level.pieces[0].fixtures[0].handle});
        Designer designer(level);
        designer.openProblems();
        const Playback& playback = designer.open().playback;
        QTRY_COMPARE(rowsIn(designer, 1), QStringList({"Kept by every win", "Avoided"}));
        QTRY_VERIFY(
            designer.text("intentSummary").contains("Every win needs: sliding, riding. Difficulty: "));

        auto* problems = qobject_cast<QTreeWidget*>(designer.control("Problems"));
        clickRow(problems, problems->findItems("intent-avoided", Qt::MatchExactly, 1).at(0)->text(0));
        QVERIFY(playback.isPlaying() && playback.title().contains("intent-avoided"));
        designer.open().playback.leave();

        raiseDock(designer, "intent");
        clickButton(designer, "Act It Out");
        QVERIFY(playback.isPlaying() && playback.title().contains("intent-avoided"));

        // No row may show the verdict of the one that had its place.
        clickButton(designer, "Move Intent or Step Up");
        QVERIFY(rowsIn(designer, 1)[0] != "Kept by every win");
        QTRY_COMPARE(rowsIn(designer, 1), QStringList({"Avoided", "Kept by every win"}));
    }

    void hiddenSpoilersHideThem() {
        Level level = crossingLevel();
        addIntent(level, RidePiece{level.pieces[1].handle});
        Designer designer(level);
        designer.openProblems();
        designer.press(Qt::Key_F4);
        QVERIFY(rowsIn(designer).isEmpty());
        QCOMPARE(designer.text("intentSummary"), "Spoilers are hidden.");
        designer.choose("tool.intent");
        designer.hand().click(topOf({-4, 0, 0}));
        QCOMPARE(designer.level(), level);
    }
};

SIGHTLINE_TEST(IntentPanelTest)
#include "IntentPanelTest.moc"
