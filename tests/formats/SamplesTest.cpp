#include "LevelFile.h"
#include "checks/Checks.h"
#include "solver/Solver.h"
#include "support/Folders.h"

#include <QDir>
#include <QTest>

using namespace sightline;

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleIsSoundAndCanonical() {
        const QFileInfoList samples = QDir(test::sourcePath("resources/samples")).entryInfoList({"*.json"});
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo& sample : samples) {
            const auto [level, format, warnings] = loadLevel(sample.filePath());
            const Answer answer = solve(level);
            QCOMPARE(warnings, Warnings{});
            QVERIFY2(!answer.solution.empty() && findProblems(level, answer).empty(),
                     qPrintable(sample.fileName()));
            QFile file(sample.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(format->write(level, {}).bytes, file.readAll());
        }
    }
};

QTEST_APPLESS_MAIN(SamplesTest)
#include "SamplesTest.moc"
