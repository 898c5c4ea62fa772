#include "bench/Timing.h"
#include "project/ProjectFile.h"
#include "support/Folders.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QListWidget>
#include <QProcess>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace {

using namespace sightline;

constexpr int projectLevelCount = 200;

/// The samples over and over, with a page and a folder to export.
class BigProject {
public:
    BigProject() {
        const QFileInfoList samples = QDir(test::sourcePath("resources/samples")).entryInfoList({"*.json"});
        Project project{.exports = {{"html", "out/game.html"}, {"glb", "out/levels"}}};
        for (int index = 0; index < projectLevelCount; ++index) {
            project.levels << QString("level-%1.json").arg(index);
            QFile::copy(samples.at(index % samples.size()).filePath(),
                        folder_.filePath(project.levels.last()));
        }
        writeFiles({{path(), writeProject(project)}});
    }

    QString path(const QString& name = "game.json") const { return folder_.filePath(name); }

    void editLevel(int index) const {
        const QString file = path(QString("level-%1.json").arg(index));
        LoadedLevel loaded = loadLevel(file);
        loaded.level.name += '!';
        saveLevel(loaded.level, file, *loaded.format);
    }

    double timeOf(const QStringList& command) const {
        return millisecondsOf([&] {
            QProcess process;
            process.start(SIGHTLINE_CLI, command + QStringList{path()});
            process.waitForFinished(-1);
            if (process.exitCode() != 0) {
                qFatal("%s", process.readAllStandardError().constData());
            }
        });
    }

private:
    QTemporaryDir folder_;
};

/// From the call until the window has been painted with it, in a window that is on its start page.
double timeToOpen(const QString& path) {
    MainWindow window;
    window.show();
    for (const QDeadlineTimer settled(1'500); !settled.hasExpired();) {
        QApplication::processEvents();
    }
    return millisecondsOf([&] {
        window.files().open(path);
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        window.repaint();
        if (isProjectFile(path) &&
            window.findChild<QWidget*>("project")->findChild<QListWidget*>()->count() != projectLevelCount) {
            qFatal("The list is not complete.");
        }
    });
}

void projectList(benchmark::State& state) {
    const BigProject project;
    while (state.KeepRunning()) {
        std::vector<double> level;
        std::vector<double> list;
        for (int run = 0; run < 7; ++run) {
            level.push_back(timeToOpen(project.path(QString("level-%1.json").arg(run))));
            list.push_back(timeToOpen(project.path()));
        }
        state.counters["ms_level"] = medianOf(level);
        state.counters["ms_list"] = medianOf(list);
        state.counters["ratio"] = medianOf(list) / medianOf(level);
    }
}

void projectExport(benchmark::State& state) {
    const BigProject project;
    while (state.KeepRunning()) {
        const double alone = project.timeOf({"export", "--jobs", "1"});
        QDir(project.path("out")).removeRecursively();
        const double full = project.timeOf({"export", "--all"});
        std::vector<double> afterAnEdit;
        for (int run = 0; run < 9; ++run) {
            project.editLevel(run);
            afterAnEdit.push_back(project.timeOf({"export"}));
        }
        state.counters["ms_full"] = full;
        state.counters["ms_after_edit"] = medianOf(afterAnEdit);
        state.counters["after_edit_ratio"] = medianOf(afterAnEdit) / full;
        state.counters["after_edit_worst_ratio"] = std::ranges::max(afterAnEdit) / full;
        state.counters["export_speedup"] = alone / full;
        state.counters["check_speedup"] =
            project.timeOf({"check", "--jobs", "1"}) / project.timeOf({"check"});
    }
}

BENCHMARK(projectList)->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(projectExport)->Unit(benchmark::kMillisecond)->Iterations(1);

} // namespace
