#include "edit/NewThings.h"
#include "editor/support/Designer.h"
#include "editor/support/MenuClick.h"
#include "playtest/PlayPlacement.h"
#include "support/BuildFree.h"
#include "support/Suite.h"
#include "tools/DropMarks.h"
#include "tools/Grabbers.h"

#include <QApplication>
#include <QMenu>

using namespace sightline;
using namespace sightline::test;

class HandsTest : public QObject {
    Q_OBJECT

    static Level slabAndBar() {
        Level level = groundLevel({{{-1, 0, -1}, {1, 0, 1}}});
        level.add(pieceOf("bar", {{{}, {2, 0, 0}}}, {4, 0, -3}));
        return level;
    }

    static void select(Designer& designer, std::string_view id) {
        designer.document().select(
            Selection::ofBody(designer.level().body(designer.level().find(id).value()).handle));
    }

    static CellBox boxOf(Designer& designer, std::string_view id) {
        const Piece& piece = designer.piece(id);
        return Isometry::shift(piece.at - Cell{})(piece.blocks.bounds().value());
    }

    static ToolContext contextOf(Designer& designer) {
        return {designer.window().workspace(),
                designer.document(),
                designer.open().shownStage,
                designer.view().camera(),
                {},
                designer.level(),
                designer.open().shownStage.arrangement()};
    }

private slots:
    void pasteFollowsTheCursorUntilAClick() {
        Designer designer(slabAndBar());
        select(designer, "bar");
        designer.press(Qt::CTRL | Qt::Key_C);
        designer.press(Qt::CTRL | Qt::Key_V);
        designer.hand().hover(under({-4, 0, 3}));
        QCOMPARE(designer.level(), slabAndBar());
        const Scene scene = designer.view().makeScene();
        QVERIFY(std::ranges::any_of(
            scene.ghosts, [](const SceneBlocks& ghost) { return Vec3(ghost.matrix[3]) == Vec3(-5, 0, 3); }));
        designer.press(Qt::Key_R);
        designer.hand().click(topOf({}));
        QCOMPARE(boxOf(designer, "bar-2"), (CellBox{{0, 1, -1}, {0, 1, 1}}));
        designer.hand().click(under({-4, 0, 3}));
        QCOMPARE(designer.document().history().count(), 1);
    }

    void duplicateStampsWithShiftAndEndsWithEscape() {
        Designer designer(slabAndBar());
        designer.hand().click(topOf({1, 0, 1}));
        designer.press(Qt::CTRL | Qt::Key_D);
        designer.hand().click(topOf({5, 0, -3}), Qt::LeftButton, Qt::ShiftModifier);
        designer.hand().click(under({-4, 0, 3}), Qt::LeftButton, Qt::ShiftModifier);
        designer.press(Qt::Key_Escape);
        designer.hand().click(under({-4, 0, 5}));
        QVERIFY(designer.piece("bar").blocks.isFilled({1, 1, 0}) &&
                designer.piece("ground").blocks.isFilled({-4, 0, 3}));
        QCOMPARE(designer.level().blockCount(), slabAndBar().blockCount() + 2);
    }

    void aPasteThatHasNoRoomStaysInHand() {
        Level level = slabAndBar();
        level.add(pieceOf("post", {single({1, 1, -1})}));
        Designer designer(level);
        select(designer, "bar");
        designer.press(Qt::CTRL | Qt::Key_D);
        designer.hand().click(topOf({0, 0, -1}) + Vec3(-0.3, 0, 0));
        QVERIFY(designer.level() == level && designer.text("statusLine").contains("post"));
        designer.hand().click(under({-4, 0, 3}));
        QCOMPARE(boxOf(designer, "bar-2").min, (Cell{-5, 0, 3}));
    }

    void aPastedMaterialTakesItsNamesakeUnlessAsked() {
        for (const bool keepsItsOwn : {false, true}) {
            Designer designer(slabAndBar());
            select(designer, "bar");
            designer.press(Qt::CTRL | Qt::Key_C);
            designer.document().apply("Paint", [](Draft& draft) { draft.level.materials[0].color = {}; });
            designer.press(Qt::CTRL | Qt::Key_V);
            if (keepsItsOwn) {
                designer.press(Qt::Key_M);
            }
            designer.hand().click(under({-4, 0, 3}));
            QCOMPARE(designer.level().materials.size(), keepsItsOwn ? 2U : 1U);
            QCOMPARE(designer.piece("bar-2").blocks.blockAt({})->material, keepsItsOwn ? 1 : 0);
        }
    }

    void theMenuIsForWhatWasClickedAndANewMoverTakesItsColour() {
        Designer designer(slabAndBar());
        designer.hand().click(topOf({1, 0, 1}), Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        clickInMenu(*menu, designer.window().allActions()["piece.slider"]);
        QCOMPARE(boxOf(designer, "slider"), single({1, 0, 1}));
        QCOMPARE(designer.level().materials[designer.piece("slider").blocks.blockAt({})->material],
                 sliderMaterial());
    }

    void aMoverGoesWithItsLastBlock() {
        Designer designer(bridgeLevel());
        designer.press(Qt::Key_B);
        designer.hand().click(topOf({2, 2, 0}), Qt::RightButton);
        QVERIFY(!designer.level().find("bridge") &&
                designer.text("statusLine").contains("“bridge” has no block left"));
        designer.document().history().undo();
        QCOMPARE(designer.level(), bridgeLevel());
    }

    void eachEmptiedMoverIsNamed() {
        Level level = bridgeLevel();
        level.add(rotating(pieceOf("arm", {single({1, 0, 0})}, {0, 0, 9}), Axis::Y));
        Designer designer(level);
        designer.document().apply("Erase", [](Draft& draft) {
            draft.level.pieces[1].blocks = {};
            draft.level.pieces[2].blocks = {};
        });
        const QString said = designer.text("statusLine");
        QVERIFY2(said.contains("“bridge” has no block left") && said.contains("“arm” has no block left"),
                 qPrintable(said));
    }

    void aKeyStartsThePieceThatLooseBlocksJoin() {
        Designer designer(slabAndBar());
        ViewStatus status;
        connect(&designer.view(), &EditorView::statusChanged, this,
                [&](const ViewStatus& now) { status = now; });
        const auto detailAt = [&](Cell cell) {
            designer.hand().hover(under(cell));
            designer.view().makeScene();
            return status.detail;
        };
        designer.press(Qt::Key_B);
        QCOMPARE(detailAt({0, 0, 2}), "(0, 0, 2) joins \"ground\"");
        designer.press(Qt::SHIFT | Qt::Key_N);
        designer.press(Qt::SHIFT | Qt::Key_N);
        QCOMPARE(detailAt({-4, 0, 3}), "(-4, 0, 3) touches nothing, joins \"piece\"");
        designer.hand().click(under({-4, 0, 3}));
        designer.hand().click(under({-4, 0, 5}));
        QCOMPARE(designer.level().pieces.size(), 3U);
        QCOMPARE(designer.piece("piece").blocks.blockCount(), 2U);
        designer.view().disconnect(this);
    }

    void whatHangsInTheAirCastsItsShadowStraightDown() {
        Designer designer(slabAndBar());
        const auto heightsMarkedUnder = [&](Cell cell) {
            Scene scene;
            Feedback feedback{scene};
            markDrop(contextOf(designer), feedback, {cell}, Qt::red);
            std::set<float> heights;
            for (const Overlay::Vertex& vertex : feedback.inScene.vertices()) {
                heights.insert(vertex.position.y);
            }
            return heights;
        };
        QCOMPARE(heightsMarkedUnder({0, 4, 0}), (std::set{1.0F, 4.0F}));
        QCOMPARE(heightsMarkedUnder({3, 7, 3}), (std::set{0.0F, 7.0F}));
        QVERIFY(heightsMarkedUnder({0, 1, 0}).empty());
    }

    void aSlidingMirrorShowsTheHandlesOfOneJob() {
        Level level = slabAndBar();
        level.add(sliding(mirrorOf("glass", {-4, 0, -4}, Axis::Z, 3, 3), {}, {0, 0, 1}));
        Designer designer(level);
        select(designer, "glass");
        const auto handlesFor = [&](Grabber::Job job) { return grabbersOf(contextOf(designer), job); };
        QCOMPARE(handlesFor(Grabber::Job::Move).size(), 3 + allJobs.size());
        QCOMPARE(handlesFor(Grabber::Job::Size).size(), 4 + allJobs.size());
        designer.hand().click(handlesFor(Grabber::Job::Move).back().at);
        designer.hand().drag({-1, 3, -4}, {1, 3, -4});
        QCOMPARE(designer.level().mirrors[0].width, 5);
    }

    void propsAreDraggedOnAndOffAsOneStepEach() {
        Designer designer(groundLevel({{{0, 0, 0}, {3, 1, 0}}}));
        designer.press(Qt::SHIFT | Qt::Key_A);
        designer.hand().drag({0.5, 0.5, 1}, {3.5, 0.5, 1});
        QCOMPARE(propsOf(designer.piece("ground")).size(), 4U);
        designer.hand().drag({0.5, 0.5, 1}, {1.5, 0.5, 1}, Qt::RightButton);
        QCOMPARE(propsOf(designer.piece("ground")).size(), 2U);
        QCOMPARE(designer.document().history().count(), 2);
        designer.press(Qt::Key_V);
        designer.hand().drag({3.5, 0.5, 1}, {0.5, 1.5, 1});
        QCOMPARE(propsOf(designer.piece("ground")).back().place, (Spot{{0, 1, 0}, Side::PosZ}));
        designer.press(Qt::Key_Delete);
        QCOMPARE(propsOf(designer.piece("ground")).size(), 1U);
    }

    void railingsLeaveAGapAtASeam() {
        Designer designer(freeLevel({{{0, 0, 0}, {2, 0, 0}}, {{6, 3, 3}, {8, 3, 3}}}));
        QTRY_VERIFY(designer.open().knownPlay.timeline() != nullptr);
        designer.window().workspace().setPropBrush({findPropModel("railing")});
        designer.press(Qt::SHIFT | Qt::Key_A);
        for (const Cell cell : {Cell{1, 0, 0}, Cell{7, 3, 3}}) {
            designer.hand().click(topOf(cell), Qt::LeftButton, Qt::ShiftModifier);
        }
        QCOMPARE(propsOf(designer.piece("ground")).size(), 2U * 7);
    }

    void anEmptiedMoverStaysIfALockedOneNeedsIt() {
        Level level = ferryLevel();
        const Handle twin = level.add(
            geared(sliding(pieceOf("twin", {single({})}, {0, 0, 4}), {}, {4, 0, 0}), level.pieces[1].handle));
        Designer designer(level);
        designer.document().setLocked({twin});
        designer.press(Qt::Key_B);
        designer.hand().click(topOf({2, 0, 0}), Qt::RightButton);
        QVERIFY(designer.piece("ferry").blocks.empty() && designer.piece("twin").gear);
    }

    void aPastedLadderStaysOne() {
        Level level = slabAndBar();
        level.materials[0].isLadder = true;
        Designer designer(level);
        select(designer, "bar");
        designer.press(Qt::CTRL | Qt::Key_C);
        designer.window().workspace().open(slabAndBar());
        designer.choose("edit.pasteInPlace");
        QVERIFY(designer.level().materials.at(designer.piece("bar-2").blocks.blockAt({})->material).isLadder);
    }

    void playTestOpensBesideTheViewportWhereThereIsRoom() {
        const QRect screen(0, 0, 2560, 1400);
        const auto placedBeside = [](QRect viewport, const QList<QRect>& screens) {
            return placeBeside(viewport, screens, {1000, 800}, {560, 420});
        };
        for (const QRect viewport : {QRect(300, 100, 1400, 900), QRect(1100, 100, 1400, 900)}) {
            const QRect placed = placedBeside(viewport, {screen});
            QVERIFY(screen.contains(placed) && !placed.intersects(viewport) && placed.width() > 800);
        }
        const QRect wide(300, 100, 2000, 1100);
        const QRect second(2560, 0, 1920, 1080);
        QVERIFY(second.contains(placedBeside(wide, {screen, second})));
        QCOMPARE(placedBeside(wide, {screen}).center(), wide.center());
    }
};

SIGHTLINE_TEST(HandsTest)
#include "HandsTest.moc"
