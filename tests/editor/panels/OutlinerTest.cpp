#include "edit/BodyEdits.h"
#include "editor/support/MenuClick.h"
#include "editor/support/PanelBench.h"
#include "level/Limits.h"
#include "panels/outliner/OutlineModel.h"
#include "support/Build.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QtWidgets>

using namespace sightline;
using namespace sightline::test;

class OutlinerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<PanelBench> bench_;
    QTreeView* view_ = nullptr;

    void open(Level level) {
        bench_ = std::make_unique<PanelBench>(std::move(level));
        view_ = bench_->control<QTreeView>("Outline");
        view_->setFocus();
    }

    QStringList idsOf(const std::set<Handle>& bodies) const {
        QStringList ids;
        for (const Handle body : bodies) {
            ids << QString::fromStdString(bench_->level().body(*bench_->level().find(body)).id);
        }
        return ids;
    }

    QStringList markedRows() const {
        QStringList texts;
        for (const QModelIndex& row : view_->selectionModel()->selectedRows()) {
            texts << row.data().toString();
        }
        texts.sort();
        return texts;
    }

    /// The window system carries a real drag, so this sends the view the events that it would.
    void dropSelectionAbove(const QString& text) {
        const std::unique_ptr<QMimeData> rows(
            view_->model()->mimeData(view_->selectionModel()->selectedRows()));
        const QPoint at = view_->visualRect(rowCalled(view_, text)).topLeft() + QPoint(20, 1);
        QDragEnterEvent enter(at, Qt::MoveAction, rows.get(), Qt::LeftButton, {});
        QDragMoveEvent move(at, Qt::MoveAction, rows.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::MoveAction, rows.get(), Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop}) {
            QApplication::sendEvent(view_->viewport(), event);
        }
    }

private slots:
    void init() {
        open(furnishedLevel());
        new QAbstractItemModelTester(bench_->window.findChild<OutlineModel*>(), view_);
    }

    void sharesTheSelectionBothWays() {
        QCOMPARE(markedRows(), QStringList{"Level"});
        clickRow(view_, "bridge");
        clickRow(view_, "glass", Qt::ControlModifier);
        QCOMPARE(idsOf(bench_->document().selection().bodies), (QStringList{"bridge", "glass"}));

        bench_->select({"banks", "arm"});
        QCOMPARE(markedRows(), (QStringList{"arm", "banks"}));
        clickRow(view_, "Level");
        QVERIFY(bench_->document().selection().empty());
    }

    void shiftSelectsAcrossHeadings() {
        clickRow(view_, "bridge");
        clickRow(view_, "glass", Qt::ShiftModifier);
        QCOMPARE(markedRows(), (QStringList{"arm", "bridge", "glass"}));
        clickRow(view_, "arm", Qt::ShiftModifier);
        QCOMPARE(idsOf(bench_->document().selection().bodies), (QStringList{"bridge", "arm"}));
    }

    void renamesInPlaceAndRefusesATakenId() {
        clickRow(view_, "bridge");
        QTest::keyClick(view_, Qt::Key_F2);
        PanelBench::finishRenaming("<b>hall</b>");
        QCOMPARE(bench_->level().pieces[1].id, "<b>hall</b>");
        const QString toolTip = rowCalled(view_, "<b>hall</b>").data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(toolTip).toPlainText(), "<b>hall</b>");

        const QSignalSpy notices(&bench_->workspace, &Workspace::notice);
        QTest::keyClick(view_, Qt::Key_F2);
        PanelBench::finishRenaming("arm");
        QCOMPARE(markedRows(), QStringList{"<b>hall</b>"});
        QCOMPARE(notices.size(), 1);
    }

    void filterHidesRowsButKeepsTheSelection() {
        bench_->select({"arm"});
        bench_->type("Filter", "BRI");
        QVERIFY(rowCalled(view_, "bridge").isValid());
        QVERIFY(!rowCalled(view_, "arm").isValid());
        QCOMPARE(idsOf(bench_->document().selection().bodies), QStringList{"arm"});
        bench_->type("Filter", "");
        QCOMPARE(markedRows(), QStringList{"arm"});
    }

    void piecesAddedBehindAFilterShowOnceItGoes() {
        QTest::failOnWarning(QRegularExpression("."));
        bench_->select({"arm"});
        bench_->type("Filter", "no such row");
        for (const std::string id : {"first", "second"}) {
            bench_->document().apply("Add", [&](Draft& draft) {
                draft.selection = Selection::ofBody(draft.level.add(pieceOf(id, {})));
            });
        }
        bench_->type("Filter", "");
        QVERIFY(rowCalled(view_, "first").isValid());
        QCOMPARE(markedRows(), QStringList{"second"});
    }

    void eyeAndLockLeaveTheSelectionAlone() {
        clickRow(view_, "banks");
        clickRow(view_, "arm", {}, OutlineModel::HiddenColumn);
        clickRow(view_, "glass", {}, OutlineModel::LockedColumn);
        QCOMPARE(idsOf(bench_->document().hidden()), QStringList{"arm"});
        QCOMPARE(idsOf(bench_->document().locked()), QStringList{"glass"});
        QCOMPARE(markedRows(), QStringList{"banks"});
        clickRow(view_, "arm", {}, OutlineModel::HiddenColumn);
        QVERIFY(bench_->document().hidden().empty());
    }

    void keysHideIsolateAndLock() {
        clickRow(view_, "arm");
        QTest::keyClick(view_, Qt::Key_H);
        QCOMPARE(idsOf(bench_->document().hidden()), QStringList{"arm"});
        QTest::keyClick(view_, Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(idsOf(bench_->document().hidden()), (QStringList{"banks", "bridge", "glass"}));
        QTest::keyClick(view_, Qt::Key_H, Qt::AltModifier);
        QVERIFY(bench_->document().hidden().empty());
        QTest::keyClick(view_, Qt::Key_L);
        QCOMPARE(idsOf(bench_->document().locked()), QStringList{"arm"});
        QTest::keyClick(view_, Qt::Key_L);
        QVERIFY(bench_->document().locked().empty());
    }

    void addsChoosesAndRemovesStages() {
        bench_->click("Add Stage");
        QCOMPARE(markedRows(), QStringList{"Stage 2"});
        QCOMPARE(bench_->workspace.current()->shownStage.stage(), 1U);
        QVERIFY(!bench_->actions["stage.later"]->isEnabled());

        clickRow(view_, "Stage 1", Qt::ControlModifier);
        QCOMPARE(markedRows(), QStringList{"Stage 1"});
        QCOMPARE(bench_->workspace.current()->shownStage.stage(), 0U);
        bench_->click("Remove Stage");
        QCOMPARE(bench_->level().stages.size(), 1U);
    }

    void theFirstRowUnderAHeadingShows() {
        open({});
        bench_->document().apply("Add", [](Draft& draft) { draft.level.add(pieceOf("ground", {})); });
        clickRow(view_, "ground");
        QCOMPARE(markedRows(), QStringList{"ground"});
    }

    void draggingReordersWithinAKind() {
        bench_->select({"bridge", "arm"});
        dropSelectionAbove("glass");
        QCOMPARE(bench_->document().history().count(), 0);
        dropSelectionAbove("banks");
        QCOMPARE(bench_->level().pieces[0].id, "bridge");
        QCOMPARE(bench_->level().pieces[1].id, "arm");
        QCOMPARE(rowCalled(view_, "banks").row(), 2);
        QCOMPARE(markedRows(), (QStringList{"arm", "bridge"}));

        bench_->click("Add Stage");
        bench_->type("Hint", "new");
        dropSelectionAbove("Stage 1");
        QCOMPARE(markedRows(), QStringList{"Stage 1: new"});
        bench_->actions["stage.later"]->trigger();
        QCOMPARE(markedRows(), QStringList{"Stage 2: new"});
    }

    void aGroupIsNamedSelectedHiddenAndDraggedInto() {
        bench_->select({"arm", "glass"});
        bench_->actions["body.group"]->trigger();
        PanelBench::finishRenaming("<i>East</i> wing");
        QCOMPARE(bench_->level().mirrors[0].group, "<i>East</i> wing");
        QCOMPARE(rowCalled(view_, "glass").parent().data().toString(), "<i>East</i> wing");

        clickRow(view_, "bridge");
        dropSelectionAbove("arm");
        clickRow(view_, "<i>East</i> wing");
        QCOMPARE(idsOf(bench_->document().selection().bodies), (QStringList{"bridge", "arm", "glass"}));
        clickRow(view_, "arm", Qt::ControlModifier);
        QCOMPARE(markedRows(), (QStringList{"bridge", "glass"}));
        clickRow(view_, "<i>East</i> wing", {}, OutlineModel::HiddenColumn);
        QCOMPARE(bench_->document().hidden().size(), 3U);

        bench_->actions["body.ungroup"]->trigger();
        clickRow(view_, "arm");
        bench_->actions["body.ungroup"]->trigger();
        QCOMPARE(bench_->level(), furnishedLevel());
        QVERIFY(!rowCalled(view_, "<i>East</i> wing").isValid());
    }

    void stagesAreNamedInPlace() {
        clickRow(view_, "Stage 1");
        QTest::keyClick(view_, Qt::Key_F2);
        PanelBench::finishRenaming("The gap");
        QCOMPARE(bench_->level().stages[0].name, "The gap");
        QCOMPARE(markedRows(), QStringList{"Stage 1: The gap"});
    }

    void propsStartFoldedAway() {
        bench_->document().apply("Dress", [](Draft& draft) {
            addFixture(draft.level, draft.level.pieces[0].handle, {.id = "elm", .kind = Prop{"tree"}});
        });
        QVERIFY(!view_->isExpanded(rowCalled(view_, "Props (1)")));
        bench_->type("Filter", "elm");
        QVERIFY(view_->isExpanded(rowCalled(view_, "Props (1)")));
    }

    void contextMenuActsOnTheRow() {
        const QPoint at = view_->visualRect(rowCalled(view_, "arm")).center();
        QTest::mouseClick(view_->viewport(), Qt::RightButton, {}, at);
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, view_->viewport()->mapToGlobal(at));
        QApplication::sendEvent(view_->viewport(), &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        clickInMenu(*menu, bench_->actions["body.lock"]);
        QCOMPARE(idsOf(bench_->document().locked()), QStringList{"arm"});
    }

    void followsTheCurrentLevelAndItsClosing() {
        bench_->select({"arm"});
        OpenLevel& second = bench_->workspace.open(Level{.name = "Second"});
        QCOMPARE(markedRows(), QStringList{"Second"});
        bench_->workspace.close(second);
        QCOMPARE(markedRows(), QStringList{"arm"});
        bench_->workspace.close(*bench_->workspace.current());
        QCOMPARE(view_->model()->rowCount(), 0);
        QVERIFY(bench_->find("Id") == nullptr);
        QVERIFY(!bench_->actions["stage.add"]->isEnabled());
    }

    void aFullLevelKeepsItsScrollPositionAndSelectsQuickly() {
        Level level;
        for (int number = 0; std::cmp_less(number, limits::pieces); ++number) {
            level.add(
                pieceOf("piece-" + std::to_string(number), {single({})}, {number % 64, 0, number / 64}));
        }
        open(level);
        bench_->select({"piece-4095"});
        view_->verticalScrollBar()->setValue(2000);
        const Handle last = level.pieces.back().handle;
        bench_->document().apply("Delete", [&](Draft& draft) { removeBody(draft.level, last); });
        QApplication::processEvents();
        QCOMPARE(view_->verticalScrollBar()->value(), 2000);

        const std::clock_t before = std::clock();
        QTest::keyClick(view_, Qt::Key_A, Qt::ControlModifier);
        QApplication::processEvents();
        QCOMPARE(bench_->document().selection().bodies.size(), limits::pieces - 1);
        QVERIFY(std::clock() - before < CLOCKS_PER_SEC);
    }
};

SIGHTLINE_TEST(OutlinerTest)
#include "OutlinerTest.moc"
