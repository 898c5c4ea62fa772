#include "LevelFile.h"
#include "editor/support/Dialogs.h"
#include "editor/support/PanelBench.h"
#include "formats/support/SmallProject.h"
#include "support/BuildGame.h"
#include "support/Folders.h"
#include "support/Suite.h"
#include "view/RayMath.h"

#include <QLabel>
#include <QListWidget>
#include <QProcess>
#include <QTableWidget>
#include <QTreeWidget>

using namespace sightline;
using namespace sightline::test;

namespace {

/// The lines of each row of the project's list.
QStringList rowsOfProject(Designer& designer) {
    QStringList rows;
    const auto* list = designer.window().findChild<QWidget*>("project")->findChild<QListWidget*>();
    for (int row = 0; row < list->count(); ++row) {
        rows << list->item(row)->text().trimmed().replace('\n', " | ");
    }
    return rows;
}

/// Types into the dialog's field with the focus, and presses Enter.
void nameNext(Designer& designer, const QString& name) {
    designer.onNextDialog([name](QDialog& dialog) {
        dialog.activateWindow();
        QTRY_VERIFY(QApplication::activeWindow() == &dialog);
        QTest::keyClicks(dialog.focusWidget(), name);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
}

/// Waits for the forecast, and presses the button. What it said is there afterwards.
std::shared_ptr<QString> answerShare(Designer& designer, const QString& button, bool forEveryLevel = false) {
    auto said = std::make_shared<QString>();
    designer.onNextDialog([=](QDialog& dialog) {
        if (forEveryLevel) {
            QTest::keyClick(shownControl(dialog, "Every level"), Qt::Key_Space);
        }
        const auto* outcome = dialog.findChild<QLabel*>("shareOutcome");
        QVERIFY(QTest::qWaitFor([&] { return !outcome->text().startsWith("Solving"); }, 60'000));
        const auto* levels = dialog.findChild<QTreeWidget*>();
        for (int row = 0; row < levels->topLevelItemCount(); ++row) {
            const QTreeWidgetItem* level = levels->topLevelItem(row);
            *said += level->text(0) + ": " + level->text(1) + " > " + level->text(2) + '\n';
        }
        *said += outcome->text();
        click(dialog, button);
    });
    return said;
}

QTreeWidget* libraryOf(Designer& designer) {
    auto* dock = designer.window().findChild<QDockWidget*>("library");
    dock->show();
    dock->raise();
    QTest::qWait(20);
    return dock->findChild<QTreeWidget*>();
}

void useInLibrary(Designer& designer, const QString& row, const QString& button) {
    clickRow(libraryOf(designer), row);
    QTest::mouseClick(designer.control(button), Qt::LeftButton);
}

void frameGrid(Designer& designer) {
    designer.activate();
    const auto corners = cornersOf({{-7, -1, -7}, {7, 3, 7}});
    designer.view().frame({corners.begin(), corners.end()});
}

void openProject(Designer& designer, const SmallProject& game) {
    designer.window().files().open(game.path());
    QTRY_COMPARE(designer.document().title(), "a.json");
    designer.activate();
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsMadeByMouseAndKeysAndPlayedToItsEndInABrowser() {
        const QTemporaryDir folder;
        Designer designer;
        designer.onNextDialogType(folder.filePath("low-tide.json"));
        designer.choose("project.new");

        const auto buildBanks = [&](const QString& name, int farBank) {
            nameNext(designer, name);
            designer.choose("project.newLevel");
            frameGrid(designer);
            designer.press(Qt::Key_B);
            designer.hand().drag(under({farBank, 0, 0}), under({farBank + 1, 0, 0}));
            designer.hand().drag(under({-4, 0, 0}), under({-3, 0, 0}));
            designer.press(Qt::Key_S);
            designer.hand().click(topOf({-4, 0, 0}));
            designer.press(Qt::Key_G);
            designer.hand().click(topOf({farBank + 1, 0, 0}));
        };
        buildBanks("Near", 2);
        designer.press(Qt::Key_D);
        designer.hand().drag(under({-1, 0, 0}), under({3, 0, 0}));
        designer.press(Qt::Key_B);
        designer.hand().click(under({-2, 0, 0}));
        QCOMPARE(designer.piece("slider").slide->range.max.x, 4);
        designer.press(Qt::Key_V);
        designer.hand().click(topOf({-1, 0, 0}));
        nameNext(designer, "ferry");
        designer.press(Qt::CTRL | Qt::Key_P);
        QCOMPARE(designer.level().prefabs.size(), 1U);
        const auto first = answerShare(designer, "Share");
        useInLibrary(designer, "ferry", "Share with the Project…");
        QCOMPARE(*first, "No other level changes.");
        designer.press(Qt::CTRL | Qt::Key_S);
        OpenLevel& nearLevel = designer.open();

        buildBanks("Far", 3);
        useInLibrary(designer, "ferry", "Place");
        designer.hand().click(under({-2, 0, 0}));
        QCOMPARE(designer.piece("slider").at, (Cell{-2, 0, 0}));
        designer.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(rowsOfProject(designer).filter("1 move").size() == 2, 20'000);

        designer.window().workspace().setCurrent(&nearLevel);
        designer.activate();
        designer.press(Qt::Key_V);
        designer.hand().click(topOf({-1, 0, 0}));
        QTRY_VERIFY(designer.control("Slide max x") != nullptr);
        typeOver(designer.control("Slide max x"), "3");
        designer.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(designer.alerts().contains("the prefab “ferry”"));
        const QByteArray farBefore = readFile(folder.filePath("levels/far.json"));
        const auto warning = answerShare(designer, "Share Anyway");
        designer.answerAlert("Share…");
        QCOMPARE(*warning, "Far: Solvable in 1 move > Unsolvable\n1 level breaks.");
        QTRY_VERIFY_WITH_TIMEOUT(rowsOfProject(designer).value(1).contains("Unsolvable"), 20'000);

        const auto stopped = answer(designer, "Cancel");
        designer.press(Qt::CTRL | Qt::Key_B);
        QVERIFY2(stopped->contains("levels/far.json"), qPrintable(*stopped));
        QVERIFY(!QFile::exists(folder.filePath("export")));

        designer.choose("project.takeBack");
        QCOMPARE(readFile(folder.filePath("levels/far.json")), farBefore);
        QVERIFY(!designer.window().projects().project().documents().at("levels/far.json")->isModified());
        designer.press(Qt::CTRL | Qt::Key_B);
        QProcess chromium;
        chromium.setProcessChannelMode(QProcess::MergedChannels);
        chromium.start("node", {sourcePath("runtimes/web/tests/play-through.mjs"),
                                folder.filePath("export/low-tide.html")});
        QVERIFY(chromium.waitForFinished(280'000));
        const QByteArray played = chromium.readAll();
        QVERIFY2(chromium.exitCode() == 0 && played.contains("Near") && played.contains("Far"), played);
    }

    void badLevelsMarkTheirOwnRowsAndAPullIsNoticed() {
        SmallProject game(4);
        QFile::remove(game.path("levels/b.json"));
        game.put("levels/c.json", R"({"format": "sightline-level", "version": 99})");
        Designer designer;
        openProject(designer, game);
        QTRY_COMPARE_WITH_TIMEOUT(rowsOfProject(designer).value(3), "4. Level 4 | 1 move", 20'000);
        QVERIFY(rowsOfProject(designer).at(1).contains("Cannot be read | cannot be read: No such file"));
        QVERIFY(rowsOfProject(designer).at(2).contains("needs a newer Sightline"));

        game.put("levels/b.json", bridgeLevel());
        game.project.levels.removeAt(2);
        game.save();
        QTRY_COMPARE_WITH_TIMEOUT(rowsOfProject(designer).mid(1),
                                  (QStringList{"2. b | 1 move", "3. Level 4 | 1 move"}), 20'000);
        game.put("game.json", "<<<<<<< HEAD\n");
        QTRY_VERIFY_WITH_TIMEOUT(designer.alerts().contains("git conflict"), 20'000);
        QVERIFY(!designer.window().allActions()["project.newLevel"]->isEnabled());
        const auto refusal = answer(designer, "OK");
        designer.window().projects().moveLevel(0, 1);
        QVERIFY(refusal->contains("has been changed since"));
        QCOMPARE(readFile(game.path()), "<<<<<<< HEAD\n");
    }

    void renamingTakesAnOpenLevelAndItsUnsavedEditsAlong() {
        const SmallProject game;
        Designer designer;
        openProject(designer, game);
        designer.document().apply("Edit", [](Draft& draft) { draft.level.intendedMoves = 1; });
        QTRY_VERIFY_WITH_TIMEOUT(rowsOfProject(designer).value(0).startsWith("1. Level 1"), 20'000);
        nameNext(designer, "The Mill");
        designer.choose("project.rename");
        QCOMPARE(designer.document().path(), game.path("levels/the-mill.json"));
        QVERIFY(designer.document().isModified() && designer.level().name == "The Mill" &&
                designer.level().intendedMoves == 1);
        QVERIFY(!loadLevel(designer.document().path()).level.intendedMoves);
        designer.choose("project.takeBack");
        QCOMPARE(designer.document().path(), game.path("levels/a.json"));
        QCOMPARE(designer.level().name, "Level 1");

        designer.activate();
        nameNext(designer, "Again");
        designer.choose("project.duplicate");
        designer.choose("project.later");
        QCOMPARE(game.load().project.levels,
                 (QStringList{"levels/a.json", "levels/b.json", "levels/again.json", "levels/c.json"}));
        QCOMPARE(loadLevel(game.path("levels/again.json")).level.intendedMoves, 1);
        designer.choose("project.takeBack");
        designer.choose("project.takeBack");
        QCOMPARE(designer.window().workspace().levels().size(), 1U);
    }

    void takingAShareBackLeavesAllUnsavedWorkAsItWas() {
        const SmallProject game;
        Designer designer;
        openProject(designer, game);
        answerShare(designer, "Share", true);
        designer.choose("project.shareLook");
        OpenLevel& source = designer.open();
        const Color stone = designer.level().materials[0].color;
        designer.window().projects().openLevel(1);
        Document& unsaved = designer.document();
        unsaved.apply("Edit", [](Draft& draft) { draft.level.name = "Before"; });
        Level differing = loadLevel(game.path("levels/c.json")).level;
        differing.materials[0].color = {};
        game.put("levels/c.json", differing);
        const auto files = game.files();

        designer.window().workspace().setCurrent(&source);
        const Color teal = Color::fromRgb(0x008080);
        source.document.apply("Colour", [&](Draft& draft) { draft.level.materials[0].color = teal; });
        const auto said = answerShare(designer, "Share Anyway");
        designer.choose("project.share");
        QVERIFY2(said->startsWith("Level 3:  > Loses its own changes to the material"), qPrintable(*said));
        QVERIFY2(said->endsWith("1 level changes, with the same verdict."), qPrintable(*said));
        QVERIFY(unsaved.level().materials[0].color == teal);
        unsaved.apply("Edit", [](Draft& draft) { draft.level.name = "After"; });

        designer.choose("project.takeBack");
        QVERIFY(game.files() == files);
        QVERIFY(source.document.isModified() && source.document.level().materials[0].color == teal);
        QVERIFY(unsaved.isModified() && unsaved.level().name == "After" &&
                unsaved.level().materials[0].color == stone);
    }

    void aSharedColourReachesTheLevelsThatFollowIt() {
        const SmallProject game;
        Designer designer;
        openProject(designer, game);
        const auto all = answerShare(designer, "Share", true);
        designer.choose("project.shareLook");
        QVERIFY2(all->endsWith("2 levels change, with the same verdicts."), qPrintable(*all));
        Level apart = loadLevel(game.path("levels/c.json")).level;
        apart.materials[0].from.clear();
        game.put("levels/c.json", apart);

        const Color teal = Color::fromRgb(0x008080);
        designer.document().apply("Colour", [&](Draft& draft) { draft.level.materials[0].color = teal; });
        answerShare(designer, "Share");
        designer.choose("project.share");
        QVERIFY(loadLevel(game.path("levels/b.json")).level.materials[0].color == teal);
        QVERIFY(loadLevel(game.path("levels/c.json")).level.materials[0].color != teal);
        QVERIFY(!designer.document().isModified());
        designer.activate();
        nameNext(designer, "New");
        designer.choose("project.newLevel");
        QVERIFY(findById(designer.level().materials, "stone")->color == teal);
        QCOMPARE(game.load().project.levels.last(), "levels/new.json");
    }

    void theChosenLevelStaysInSightAsTheListShrinks() {
        const SmallProject game(12);
        Designer designer;
        openProject(designer, game);
        const auto* list = designer.window().findChild<QWidget*>("project")->findChild<QListWidget*>();
        designer.window().projects().choose(11);
        const int before = list->height();
        designer.window().showNormal();
        designer.window().resize(1280, 660);
        QTRY_VERIFY(list->height() < before);
        QTRY_VERIFY(list->viewport()->rect().contains(list->visualItemRect(list->item(11)).center()));
    }

    void theProgressionShowsASteepStep() {
        SmallProject game(2);
        game.put("levels/a.json", bridgeLevel());
        game.put("levels/b.json", towerLevel());
        Designer designer;
        openProject(designer, game);
        designer.choose("project.progression");
        const auto* grid = designer.window().findChild<QTableWidget*>();
        const auto* steps = grid->window()->findChild<QListWidget*>();
        QTRY_COMPARE_WITH_TIMEOUT(steps->count(), 1, 20'000);
        QVERIFY2(steps->item(0)->text().startsWith("2. b: it needs") &&
                     !steps->item(0)->text().contains("sliding"),
                 qPrintable(steps->item(0)->text()));
        QCOMPARE(grid->item(0, 0)->text() + grid->item(2, 0)->text() + grid->item(2, 1)->text(), "1★●");
    }

    void anExportOutsideTheFolderAsksFirst() {
        SmallProject game(1);
        game.project.exports = {{"html", "../beside.html"}};
        game.save();
        Designer designer;
        openProject(designer, game);
        const auto asked = answer(designer, "Cancel");
        designer.choose("project.export");
        QVERIFY(asked->contains("outside its own folder") && !QFile::exists(game.path("../beside.html")));
        answer(designer, "Write There");
        designer.choose("project.export");
        QVERIFY(QFile::exists(game.path("../beside.html")));
    }

    void aTypeIsDefinedPlacedFilledInAndRetyped() {
        Designer designer(ferryLevel());
        designer.onNextDialog([](QDialog& dialog) {
            typeOver(shownControl(dialog, "Type name"), "gem");
            QTest::mouseClick(shownControl(dialog, "Add a Field"), Qt::LeftButton);
            typeOver(shownControl(dialog, "Field name"), "label");
            pickFrom(shownControl(dialog, "Field type"), "Text");
            QTest::keyClick(shownControl(dialog, "Must be reached"), Qt::Key_Space);
            click(dialog, "OK");
        });
        designer.choose("type.new");
        designer.activate();
        useInLibrary(designer, "gem", "Place");
        designer.hand().click(topOf({1, 0, 0}));
        designer.press(Qt::Key_Escape);
        designer.press(Qt::Key_V);
        designer.document().select({});
        QTest::mouseClick(&designer.view(), Qt::LeftButton, {},
                          designer.hand().pixelOf(topOf({1, 0, 0})) - QPoint(0, 19));
        QTRY_VERIFY(designer.control("label") != nullptr);
        typeOver(designer.control("label"), "big");
        QTest::keyClick(designer.control("label"), Qt::Key_Return);
        QVERIFY(valuesOfFixture(designer.level(), "gem") == (FieldValues{{"label", "big"}}));

        QString told;
        designer.onNextDialog([&](QDialog& dialog) {
            typeOver(shownControl(dialog, "Field name"), "worth");
            pickFrom(shownControl(dialog, "Field type"), "Number");
            told = dialog.findChild<QLabel*>("misfits")->text();
            click(dialog, "OK");
        });
        useInLibrary(designer, "gem", "Edit or Rename…");
        QVERIFY2(told.contains("no longer fit: 1"), qPrintable(told));
        QVERIFY(valuesOfFixture(designer.level(), "gem") == (FieldValues{{"worth", "big"}}));
        QTRY_VERIFY(std::ranges::count(designer.open().checks.report().problems, "misfit-value",
                                       &Problem::code) == 1);
    }

    void aClickPicksAnInstanceWholeAndBuildingOnOneBuildsOnAll() {
        Level level = ferryLevel();
        level.add(pieceOf("post", {single({0, 0, 3})}));
        level.add(pieceOf("cap", {single({1, 0, 3})}));
        makePrefabOf(level, "pier", {"post", "cap"});
        Designer designer(level);
        useInLibrary(designer, "pier", "Place");
        designer.hand().hover(under({-4, 0, -3}));
        designer.press(Qt::Key_R);
        designer.hand().click(under({-4, 0, -3}));
        QCOMPARE(designer.level().prefabs.at(0).instances.size(), 2U);
        designer.press(Qt::Key_V);
        designer.hand().click(topOf({0, 0, 3}));
        QCOMPARE(designer.document().selection().bodies, membersOf(designer.level(), "pier"));
        const Level linked = designer.level();
        designer.choose("body.group");
        QVERIFY(designer.level() == linked);
        designer.press(Qt::Key_B);
        designer.hand().click(topOf({0, 0, 3}));
        QCOMPARE(designer.piece("post-2").blocks.blockCount(), 2U);
        designer.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.piece("post-2").blocks.blockCount(), 1U);
        designer.choose("prefab.unlink");
        designer.hand().click(topOf({0, 0, 3}));
        QCOMPARE(designer.piece("post-2").blocks.blockCount(), 1U);
    }
};

SIGHTLINE_TEST(ProjectTest)
#include "ProjectTest.moc"
