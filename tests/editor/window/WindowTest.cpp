#include "LevelFile.h"
#include "editor/support/Designer.h"
#include "support/Folders.h"
#include "support/Suite.h"

#include <QTest>
#include <QtWidgets>

using namespace sightline;
using namespace sightline::test;

namespace {

bool isControl(const QWidget& widget) {
    const auto isAnyOf = [](const QObject* object, std::initializer_list<const char*> classes) {
        return object != nullptr &&
               std::ranges::any_of(classes, [&](const char* name) { return object->inherits(name); });
    };
    bool isPartOfOne =
        widget.objectName().startsWith("qt_") || isAnyOf(&widget, {"QScrollBar", "QHeaderView"});
    for (const QObject* outer = widget.parent(); outer != nullptr; outer = outer->parent()) {
        isPartOfOne = isPartOfOne || isAnyOf(outer, {"QAbstractSpinBox", "QComboBox", "QTabBar", "QLineEdit",
                                                     "QAbstractItemView"});
    }
    return !isPartOfOne && isAnyOf(&widget, {"QAbstractButton", "QLineEdit", "QComboBox", "QAbstractSpinBox",
                                             "QAbstractItemView", "QAbstractSlider", "QPlainTextEdit"});
}

/// What the control lacks; empty if nothing.
QString lackOf(QWidget& control) {
    const QString name = QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name);
    const bool isAlsoInAMenu = control.parent()->inherits("QToolBar") && control.inherits("QToolButton");
    const char* lack = name.isEmpty()                                                      ? "a name"
                       : (control.toolTip() + control.parentWidget()->toolTip()).isEmpty() ? "a tooltip"
                       : (control.focusPolicy() & Qt::TabFocus) == 0 && !isAlsoInAMenu     ? "the keyboard"
                                                                                           : nullptr;
    return lack == nullptr ? QString()
                           : QString("%1 \"%2\" in %3 lacks %4")
                                 .arg(control.metaObject()->className(), name,
                                      control.parent()->metaObject()->className(), lack);
}

Level finale() {
    return loadLevel(sourcePath("resources/samples/8-the-observatory.json")).level;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasANameATooltipAndTheKeyboard() {
        Designer designer(finale());
        designer.choose("select.all");
        QStringList lacks;
        int controls = 0;
        for (QWidget* widget : designer.window().findChildren<QWidget*>()) {
            if (isControl(*widget)) {
                ++controls;
                lacks << lackOf(*widget);
            }
        }
        lacks.removeAll(QString());
        QVERIFY2(lacks.isEmpty(), qPrintable(lacks.join('\n')));
        QVERIFY(controls > 100);
    }

    void nothingIsClippedOnASmallScreen() {
        Designer designer(finale());
        MainWindow& window = designer.window();
        window.showNormal();
        window.resize(1280, 660); // Less a title bar and a task bar.
        for (const Selection& selection :
             {Selection(), Selection::ofBody(designer.piece("ferry").handle), Selection::ofStage(2)}) {
            designer.document().select(selection);
            QTest::qWait(100);
            QCOMPARE(window.size(), QSize(1280, 660));
            for (const QWidget* widget : window.findChildren<QWidget*>()) {
                const bool tellsOfClipping = widget->objectName() == "qt_toolbar_ext_button" ||
                                             widget->objectName() == "qt_scrollarea_hcontainer";
                QVERIFY2(!tellsOfClipping || !widget->isVisible(),
                         widget->parent()->metaObject()->className());
            }
        }
    }

    void theViewKeepsHalfOfASmallWindowAndTheProblemsAreAClickAway() {
        Designer designer;
        MainWindow& window = designer.window();
        window.showNormal();
        window.resize(1280, 720);
        QTRY_COMPARE(window.size(), QSize(1280, 720));
        designer.choose("window.reset");
        for (const bool hasTutorial : {false, true}) {
            if (hasTutorial) {
                designer.choose("help.tutorial");
            }
            QTest::qWait(100);
            QVERIFY2(
                designer.view().width() * designer.view().height() >= 1280 * 720 / 2,
                qPrintable(QString("%1 x %2").arg(designer.view().width()).arg(designer.view().height())));
        }
        auto* button = window.findChild<QToolButton*>("problemsButton");
        QTRY_COMPARE(button->text(), "2 problems");
        QVERIFY(designer.control("Problems") == nullptr);
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(designer.control("Problems") != nullptr);
    }

    void docksLeaveTheStartPageAloneAndComeBackAsTheyWere() {
        const auto docksOf = [](const MainWindow& window) {
            QStringList shown;
            for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
                if (dock->isVisible()) {
                    shown << dock->objectName();
                }
            }
            return shown;
        };
        QStringList atWork;
        {
            Designer designer;
            designer.window().findChild<QDockWidget*>("outliner")->close();
            atWork = docksOf(designer.window());
            QVERIFY(atWork.contains("solver") && !atWork.contains("outliner"));
            designer.choose("file.close");
            QCOMPARE(docksOf(designer.window()), QStringList());
            designer.choose("file.new");
            QCOMPARE(docksOf(designer.window()), atWork);
            designer.choose("file.close");
            QVERIFY(designer.window().close());
        }
        MainWindow next;
        next.show();
        next.files().openNew();
        QCOMPARE(docksOf(next), atWork);
    }
};

SIGHTLINE_TEST(WindowTest)
#include "WindowTest.moc"
