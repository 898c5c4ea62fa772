#include "FormatRegistry.h"
#include "editor/support/Designer.h"
#include "editor/support/MenuClick.h"
#include "support/Build.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QScreen>
#include <QTemporaryDir>

using namespace sightline;
using namespace sightline::test;

namespace {

void answer(Designer& designer, QMessageBox::StandardButton button, QString* text = nullptr) {
    designer.onNextDialog([button, text](QDialog& dialog) {
        auto& message = dynamic_cast<QMessageBox&>(dialog);
        QCOMPARE(message.textFormat(), Qt::PlainText);
        if (text != nullptr) {
            *text = message.text();
        }
        QTest::mouseClick(message.button(button), Qt::LeftButton);
    });
}

void placeBlock(Designer& designer) {
    designer.press(Qt::Key_B);
    designer.hand().click(under({0, 0, 3}));
}

} // namespace

class FileCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void badFileIsNamedAndTheOpenLevelStays() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bad.json"),
                  "{\"format\": \"sightline-level\", \"version\": 1,\n\"start\": [0.5, 0, 0]}");
        Designer designer(bridgeLevel());
        QString message;
        answer(designer, QMessageBox::Ok, &message);
        QVERIFY(!designer.window().files().open(folder.filePath("bad.json")));
        for (const char* part : {"bad.json", "start", "line 2", "not a whole number"}) {
            QVERIFY2(message.contains(part), qPrintable(message));
        }
        QCOMPARE(designer.level(), bridgeLevel());
    }

    void unsavedWorkIsNotLostWithoutAsking() {
        Designer designer;
        placeBlock(designer);
        answer(designer, QMessageBox::Cancel);
        QVERIFY(!designer.window().close());
        answer(designer, QMessageBox::Cancel);
        designer.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(designer.level().blockCount(), 1U);
        answer(designer, QMessageBox::Discard);
        designer.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(designer.window().workspace().levels().empty());
    }

    void saveLeavesAnImportedFileAlone() {
        const QTemporaryDir folder;
        const QString original = folder.filePath("theirs.json");
        saveLevel(bridgeLevel(), original, *FormatRegistry::instance().find("ponderguy"));
        Designer designer;
        designer.window().files().open(original);
        designer.onNextDialog([](QDialog& dialog) { dialog.accept(); });
        designer.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(loadLevel(original).format->info().id, "ponderguy");
        QCOMPARE(loadLevel(folder.filePath("theirs.sightline.json")).level, designer.level());
    }

    void failedSaveLeavesTheLevelUnsaved() {
        QTemporaryDir folder;
        saveLevel(bridgeLevel(), folder.filePath("a.json"), FormatRegistry::instance().native());
        Designer designer;
        designer.window().files().open(folder.filePath("a.json"));
        placeBlock(designer);
        folder.remove();
        QString message;
        answer(designer, QMessageBox::Cancel, &message);
        designer.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(message.contains("a.json"));
        QVERIFY(designer.document().isModified());
    }

    void halfTypedValueIsSavedAndStaysWithItsLevel() {
        const QTemporaryDir folder;
        saveLevel(bridgeLevel(), folder.filePath("a.json"), FormatRegistry::instance().native());
        Designer designer(bridgeLevel());
        OpenLevel& other = designer.open();
        designer.window().files().open(folder.filePath("a.json"));
        OpenLevel& typedIn = designer.open();
        const auto typeId = [&](const QString& id) {
            typedIn.document.select(Selection::ofBody(designer.level().pieces[0].handle));
            QTest::qWait(1);
            const auto fields = designer.window().findChildren<QLineEdit*>();
            QLineEdit* field = *std::ranges::find_if(
                fields, [](QLineEdit* edit) { return edit->isVisible() && edit->accessibleName() == "Id"; });
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, id);
            return field;
        };
        QTest::keyClick(typeId("saved"), Qt::Key_S, Qt::ControlModifier);
        designer.waitForWrites();
        QCOMPARE(loadLevel(folder.filePath("a.json")).level.pieces[0].id, "saved");

        other.document.select(Selection::ofBody(other.document.level().pieces[0].handle));
        typeId("switched");
        designer.window().workspace().setCurrent(&other);
        QCOMPARE(typedIn.document.level().pieces[0].id, "switched");
        QCOMPARE(other.document.level(), bridgeLevel());
    }

    void recentFileOpensFromItsMenu() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("R&D.json");
        saveLevel(bridgeLevel(), path, FormatRegistry::instance().native());
        Designer designer;
        designer.window().files().open(path);
        designer.press(Qt::CTRL | Qt::Key_W);
        QMenu* menu = designer.window().files().recent().menu();
        menu->popup({});
        QVERIFY(menu->actions().front()->text().endsWith("R&&D.json"));
        clickInMenu(*menu, menu->actions().front());
        QCOMPARE(designer.document().path(), path);
    }

    void firstWindowFillsTheScreenAndTheNextIsAsItWasLeft() {
        Designer designer;
        QCOMPARE(designer.window().size(), designer.window().screen()->availableSize());
        designer.window().showNormal();
        designer.window().resize(1100, 750);
        designer.window().addDockWidget(Qt::RightDockWidgetArea,
                                        designer.window().findChild<QDockWidget*>("outliner"));
        QVERIFY(designer.window().close());

        const MainWindow next;
        QCOMPARE(next.size(), QSize(1100, 750));
        QCOMPARE(next.dockWidgetArea(next.findChild<QDockWidget*>("outliner")), Qt::RightDockWidgetArea);
    }
};

SIGHTLINE_TEST(FileCommandsTest)
#include "FileCommandsTest.moc"
