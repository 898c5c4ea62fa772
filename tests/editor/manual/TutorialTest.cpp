#include "manual/Tutorial.h"

#include "editor/support/Designer.h"
#include "support/Suite.h"

#include <QDockWidget>
#include <QTest>
#include <QToolBar>

using namespace sightline;
using namespace sightline::test;

class TutorialTest : public QObject {
    Q_OBJECT

private slots:
    void coversNothingWhicheverComesFirst() {
        Designer designer;
        designer.choose("file.close");
        designer.choose("help.tutorial");
        for (const char* action : {"file.new", "window.reset", "help.tutorial"}) {
            designer.choose(action);
            QTest::qWait(20);
            const QDockWidget* tutorial = tutorialOf(designer.window());
            QVERIFY(tutorial->isVisible() && !tutorial->isFloating() && designer.view().hasFocus());
            QVERIFY(tutorial->width() >= 250 && tutorial->height() > designer.window().height() / 2);
            for (const char* name : {"toolBar", "solver"}) {
                const auto* other = designer.window().findChild<QWidget*>(name);
                QVERIFY2(other->isVisible() && !other->geometry().intersects(tutorial->geometry()), name);
            }
            QVERIFY(designer.view().width() > designer.window().width() * 2 / 3);
        }
        tutorialOf(designer.window())->close();
        QTRY_VERIFY(designer.window().findChild<QWidget*>("outliner")->isVisible());
    }
};

SIGHTLINE_TEST(TutorialTest)
#include "TutorialTest.moc"
