#include "editor/support/PanelBench.h"
#include "look/LookEdits.h"
#include "support/Suite.h"

#include <QtWidgets>

using namespace sightline;
using namespace sightline::test;

class LookPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<PanelBench> bench_;

    static Level wearing(std::string_view look) {
        Level level = furnishedLevel();
        applyLook(level, *findLook(look));
        return level;
    }

private slots:
    void init() {
        bench_ = std::make_unique<PanelBench>(furnishedLevel());
        bench_->actions["level.look"]->trigger();
        QApplication::processEvents();
    }

    void aLookIsTriedByHoveringAndKeptByAClick() {
        auto* shelf = bench_->control<QListWidget>("Looks");
        const auto hover = [&](const QString& name) {
            const QPoint at = shelf->visualRect(rowCalled(shelf, name)).center();
            QMouseEvent move(QEvent::MouseMove, at, shelf->viewport()->mapToGlobal(at), {}, {}, {});
            QApplication::sendEvent(shelf->viewport(), &move);
        };
        QEvent leave(QEvent::Leave);
        hover("Ember");
        hover("Dune");
        QCOMPARE(bench_->level(), wearing("Dune"));
        QVERIFY(!bench_->document().isModified() && bench_->document().committedLevel() == furnishedLevel());
        QApplication::sendEvent(shelf->viewport(), &leave);
        QCOMPARE(bench_->level(), furnishedLevel());

        hover("Mint");
        clickRow(shelf, "Mint");
        QApplication::sendEvent(shelf->viewport(), &leave);
        QCOMPARE(bench_->level(), wearing("Mint"));
        QCOMPARE(bench_->document().history().count(), 1);
    }

    void aLookThatIsOnlyTriedOffersNoFieldsForItsMist() {
        clickRow(bench_->control<QListWidget>("Colours of the look"), "Mist");
        auto* shelf = bench_->control<QListWidget>("Looks");
        shelf->setCurrentRow(0);
        QTest::keyClick(shelf, Qt::Key_Right);
        QCOMPARE(bench_->level(), wearing("Lilac"));
        QVERIFY(bench_->find("Mist top") == nullptr);
    }

    void aChosenColoursFieldsAreInView() {
        bench_->panel("look").setFixedHeight(320);
        QTest::qWait(20);
        clickRow(bench_->control<QListWidget>("Colours of the look"), "Tops");
        QVERIFY(!bench_->control("Look code")->visibleRegion().isEmpty());
        QVERIFY(!bench_->control("Looks")->visibleRegion().isEmpty());
    }

    void severalColoursAreEditedAtOnceAndReset() {
        auto* colors = bench_->control<QListWidget>("Colours of the look");
        clickRow(colors, "Left walls");
        clickRow(colors, "Horizon", Qt::ControlModifier);
        bench_->type("Look code", "#804020");
        QTest::keyClick(bench_->control("Look code"), Qt::Key_Return);
        QVERIFY(bench_->level().look ==
                (Look{.horizon = Color::fromRgb(0x804020), .left = Color::fromRgb(0x804020)}));
        bench_->click("Reset");
        QCOMPARE(bench_->level(), furnishedLevel());
    }

    void mistIsSwitchedOnAndSlidesAsAWhole() {
        auto* colors = bench_->control<QListWidget>("Colours of the look");
        QVERIFY(bench_->find("Mist top") == nullptr);
        clickRow(colors, "Mist");
        QTest::keyClick(colors, Qt::Key_Space);
        const Mist first = bench_->level().look.mist.value();
        for (int step = 0; step < 10; ++step) {
            QTest::keyClick(bench_->control("Mist top"), Qt::Key_Right);
        }
        QCOMPARE(bench_->level().look.mist->top + 100, first.top + 101);
        QCOMPARE(bench_->level().look.mist->bottom + 100, first.bottom + 101);
        QCOMPARE(bench_->document().history().count(), 2);
        bench_->document().history().setIndex(0);
        QVERIFY(bench_->find("Mist top") == nullptr);
    }
};

SIGHTLINE_TEST(LookPanelTest)
#include "LookPanelTest.moc"
