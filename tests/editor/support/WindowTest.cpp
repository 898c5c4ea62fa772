#include "editor/support/WindowTest.h"

#include "viewport/Graphics.h"

#include <QApplication>

namespace sightline::test {

int runWindowTest(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeTest) {
    prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sightline-tests");
    return QTest::qExec(makeTest().get(), argc, argv);
}

} // namespace sightline::test
