#include "LevelFile.h"
#include "formats/support/CompareJson.h"
#include "formats/support/Reading.h"
#include "generate/Generator.h"
#include "project/Project.h"
#include "support/Build.h"
#include "support/BuildFree.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace sightline;
using namespace sightline::test;
using Json = nlohmann::json;

namespace {

struct Outcome {
    int exitCode = -1;
    QByteArray out;
    QByteArray err;

    Json json() const { return Json::parse(out); }
};

/// No play wins it, and there are too many to try.
Level vastLevel() {
    Level level = bridgeLevel();
    level.pieces[1].slide->range = {diagonal(-9000), diagonal(9000)};
    level.stages[0].goal = {6, 0, 0};
    level.add(pieceOf("island", {single({6, 0, 0})}));
    return level;
}

} // namespace

/// Runs the real program, in a folder of small levels.
class CommandLineTest : public QObject {
    Q_OBJECT

    const QTemporaryDir folder_;

    void save(const QString& name, const Level& level) const {
        writeFile(folder_.filePath(name), written(level).bytes);
    }

    Outcome run(const QString& arguments, const QString& locale = "C") const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setEnvironment(
            {"LC_ALL=" + locale, "LOCPATH=" + folder_.path(), "PATH=" + qEnvironmentVariable("PATH")});
        process.start(SIGHTLINE_CLI, QProcess::splitCommand(arguments));
        if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit) {
            return {};
        }
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void initTestCase() {
        Level level = bridgeLevel();
        save("bridge.json", level);
        level.stages[0].then = {{.subject = level.pieces[1].handle, .at = Cell{2, 0, 0}}};
        level.stages.push_back({.goal = {0, 0, 0}});
        level.stages.push_back({.goal = {50, 0, 0}});
        save("hopeless.json", level);
        save("vast.json", vastLevel());
        save("empty.json", {});
    }

    void checkGivesThePlanOfAFreeLevel() {
        save("tower.json", towerLevel());
        const Outcome outcome = run("check tower.json --json");
        QCOMPARE(outcome.exitCode, 0);
        const Json drag = Json::parse(R"({"stage": 1, "id": "crank", "turn": 1, "notches": 5})");
        COMPARE_JSON(outcome.json()["solution"], Json::array({drag}));
        COMPARE_JSON(outcome.json()["plan"][1],
                     Json::parse(R"({"stage": 1, "walk": [13, 5, 20], "side": "+y"})"));
        COMPARE_JSON(outcome.json()["plan"][2], drag);
        VERIFY_CONTAINS(run("check tower.json").out, "stage 1: walk to (10, 5, 20)\n");
        VERIFY_CONTAINS(run("info tower.json").out, "1 wedge, 3 fixtures, 1 plate, 2 doors, 1 train");
    }

    void routeAndPlanKnowTheTurningView() {
        Level level = freeLevel({single({0, 0, 0}), single({4, 3, 3})});
        level.rules.view = TurningView{Turn::Quarter};
        save("seam.json", level);
        COMPARE_JSON(run("check seam.json --json").json()["solution"],
                     Json::parse(R"([{"stage": 1, "view": 0}])"));
        const Outcome apart = run("route seam.json --json");
        QCOMPARE(apart.exitCode, 1);
        COMPARE_JSON(apart.json()["regions"], Json::parse(R"([[[0, 0, 0, "+y"]], [[4, 3, 3, "+y"]]])"));
        COMPARE_JSON(run("route seam.json --json --view 0").json()["route"],
                     Json::parse(R"([[0, 0, 0, "+y"], [4, 3, 3, "+y"]])"));
        QCOMPARE(run("route seam.json --view 4").exitCode, 2);
        QCOMPARE(run("route bridge.json --view 0").exitCode, 2);
    }

    void checkGivesTheSolution() {
        const Outcome outcome = run("check bridge.json --json --no-lint");
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.err, "");
        COMPARE_JSON(
            outcome.json(),
            Json::parse(
                R"({"file": "bridge.json", "verdict": "solvable", "moves": 1,)"
                R"("optimal": true, "lowerBound": 1, "failedStage": null, "mayFailEarlier": false, "problems": [], "unfinished": [],)"
                R"("intentsKept": [], "needs": null, "difficulty": null,)"
                R"("solution": [{"stage": 1, "id": "bridge", "offset": [0, -2, 0]}]})"));
        QCOMPARE(run("check bridge.json").out,
                 "bridge.json: solvable in 1 move\n  stage 1: slide bridge to (0, -2, 0)\n");
    }

    void rotatorIsPlacedByItsTurn() {
        Level level = bridgeLevel();
        level.rules.collisions = false;
        level.pieces.pop_back();
        level.add(rotating(pieceOf("a=b", {single({0, 0, 5})}, {2, 0, 5}), Axis::Y));
        save("swing.json", level);
        COMPARE_JSON(run("check swing.json --json").json()["solution"],
                     Json::parse(R"([{"stage": 1, "id": "a=b", "turn": 2}])"));
        QCOMPARE(run("route swing.json --set a=b=2").exitCode, 0);
        QCOMPARE(run("route swing.json --set a=b=4").exitCode, 2);
    }

    void checkNamesTheFailedStage() {
        const Json json = run("check hopeless.json --json").json();
        COMPARE_JSON(json["verdict"], "unsolvable");
        COMPARE_JSON(json["moves"], nullptr);
        COMPARE_JSON(json["failedStage"], 3);
        COMPARE_JSON(json["problems"][0]["code"], "unsolvable");
        COMPARE_JSON(json["problems"][0]["subject"], 3);
    }

    void checkProvesIntentsAndMeasuresTheLevel() {
        Level level = ferryLevel();
        const Handle ferry = level.pieces[1].handle;
        level.intents = {{.steps = {{RidePiece{ferry}}}},
                         {.steps = {{RidePiece{ferry}}, {DragMover{ferry}}}}};
        save("meant.json", level);
        const Outcome outcome = run("check meant.json --json");
        const Json json = outcome.json();
        QCOMPARE(outcome.exitCode, 1);
        COMPARE_JSON(json["intentsKept"], Json::parse("[true, false]"));
        COMPARE_JSON(json["needs"], Json::parse(R"(["sliding", "riding"])"));
        COMPARE_JSON(json["difficulty"], Json::parse(R"({"bits": 4.3, "choices": 2})"));
        COMPARE_JSON(json["problems"][0]["code"], "intent-avoided");
        COMPARE_JSON(json["problems"][0]["intent"], 2);
        COMPARE_JSON(json["problems"][0]["play"], json["plan"]);
        const Outcome skipped = run("check meant.json --json --no-lint");
        QCOMPARE(skipped.exitCode, 0);
        COMPARE_JSON(skipped.json()["intentsKept"], Json::parse("[null, null]"));
    }

    void checksFollowTheFlagsAndTheLevel() {
        Level level = trapLevel();
        level.stages[1].dismissed = {"free-stage"};
        save("trap.json", level);
        const Outcome outcome = run("check trap.json --json");
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.json()["problems"].size(), 1U);
        COMPARE_JSON(outcome.json()["problems"][0]["code"], "dead-end");
        COMPARE_JSON(outcome.json()["problems"][0]["play"],
                     Json::parse(R"([{"stage": 1, "id": "bridge", "offset": [0, -2, 0]}])"));
        COMPARE_JSON(run("check trap.json --json --no-lint").json()["problems"], Json::array());
        QVERIFY(run("check vast.json --time-limit 0.1").out.contains("cut short by the limits: unsolvable"));
        level.intendedMoves = 3;
        save("trap.json", level);
        QCOMPARE(run("check trap.json").exitCode, 1);
    }

    void heapOfPiecesIsOneErrorWithItsOtherSubjects() {
        Level level = bridgeLevel();
        for (int number = 0; number < 1000; ++number) {
            level.add(pieceOf("p" + std::to_string(number), {single({0, 0, 9})}));
        }
        save("heap.json", level);
        const Outcome outcome = run("check heap.json --json --time-limit 0 --memory-limit 64");
        QCOMPARE(outcome.exitCode, 1);
        const Json problems = outcome.json()["problems"];
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0]["others"].size(), 998U);
        COMPARE_JSON(problems[0]["others"].back(), "p999");
    }

    void renderNeedsNoDisplay() {
        QCOMPARE(run("render bridge.json bridge.png --size 320x200 --transparent").exitCode, 0);
        QCOMPARE(readFile(folder_.filePath("bridge.png")).sliced(12, 12),
                 "IHDR" + QByteArray::fromHex("00000140 000000c8"));
        VERIFY_CONTAINS(run("render bridge.json out.png --size 0x5").err, "--size takes");
        VERIFY_CONTAINS(run("render bridge.json gone/out.png").err, "cannot be written");
    }

    void convertTakesTheOptionsOfGltf() {
        QCOMPARE(run("convert bridge.json one.glb --embed --only bridge").exitCode, 0);
        COMPARE_JSON(run("info one.glb --json").json()["blocks"], 1);
        VERIFY_CONTAINS(run("convert bridge.json out.html --only bridge").err, "--only leaves out the start");
        VERIFY_CONTAINS(run("convert bridge.json out.vox --unlit").err, "does not apply");
        VERIFY_CONTAINS(run("convert bridge.json out.glb --segments 0").err, "--segments takes");
        VERIFY_CONTAINS(run("convert bridge.json out.glb --only nothing").err, "no piece or mirror");
    }

    void gravestExitCodeWins() {
        QCOMPARE(run("check --time-limit 0.2 bridge.json vast.json").exitCode, 3);
        QCOMPARE(run("check --time-limit 0.2 vast.json empty.json bridge.json").exitCode, 1);
        const Outcome outcome = run("check --json missing.json empty.json");
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.out.count('\n'), 2);
        VERIFY_CONTAINS(outcome.err, "missing.json: cannot be read");
    }

    void routeFollowsThePose() {
        const Outcome opening = run("route bridge.json --json");
        QCOMPARE(opening.exitCode, 1);
        COMPARE_JSON(opening.json()["steps"], nullptr);
        COMPARE_JSON(opening.json()["floor"], Json::parse("[[0, -2], [0, 0], [1, 0], [3, 0], [4, 0]]"));

        const Outcome lowered = run("route bridge.json --json --set bridge=0,-2,0");
        QCOMPARE(lowered.exitCode, 0);
        COMPARE_JSON(lowered.json()["steps"], 4);
        COMPARE_JSON(lowered.json()["cells"][2],
                     Json::parse(R"({"cell": [2, 0, 0], "piece": "bridge", "mirrors": []})"));
    }

    void routeAppliesEarlierStagesChanges() {
        COMPARE_JSON(run("route hopeless.json --json --stage 2").json()["route"],
                     Json::parse("[[4, 0], [3, 0], [2, 0], [1, 0], [0, 0]]"));
    }

    void infoCountsAndMeasures() {
        COMPARE_JSON(
            run("info bridge.json --json").json(),
            Json::parse(
                R"({"file": "bridge.json", "blocks": 5, "cells": 5,)"
                R"("pieces": 2, "mirrors": 0, "stages": 1, "materials": 1, "min": [0, 0, 0], "max": [4, 2, 0]})"));
        COMPARE_JSON(run("info empty.json --json").json()["min"], nullptr);
    }

    void convertFollowsTheExtensionUnlessTold() {
        QCOMPARE(run("convert bridge.json \"мост 2.JSON\"").exitCode, 0);
        QCOMPARE(readFile(folder_.filePath("мост 2.JSON")), readFile(folder_.filePath("bridge.json")));

        const Outcome outcome = run("convert bridge.json code.json --to ponderguy-code");
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, "warning: code.json: the level loses");
        QCOMPARE(loadLevel(folder_.filePath("code.json")).format->info().id, "ponderguy-code");
    }

    void localeChangesNeitherNamesNorNumbers() {
        const QString locale = "de_DE.ISO-8859-1";
        QCOMPARE(
            QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", folder_.filePath(locale)}), 0);
        writeFile(folder_.filePath("Мост 桥.json"), frozenLevel());
        for (const QString extension : {"json", "gltf", "obj", "txt"}) {
            const QString arguments = QString("convert \"Мост 桥.json\" \"ü ü.%1\"").arg(extension);
            QCOMPARE(run(arguments).exitCode, 0);
            const QByteArray plain = readFile(folder_.filePath("ü ü." + extension));
            QFile::remove(folder_.filePath("ü ü." + extension));
            QCOMPARE(run(arguments, locale).exitCode, 0);
            QCOMPARE(readFile(folder_.filePath("ü ü." + extension)), plain);
        }
    }

    void badUsageExitsWithTwo() {
        for (const char* arguments :
             {"", "frobnicate", "check", "check bridge.json --nope",
              "convert bridge.json bridge.json --to ponderguy", "render bridge.json bridge.json",
              "check bridge.json --time-limit soon", "check bridge.json --time-limit nan",
              "info bridge.json empty.json", "route bridge.json --stage 2",
              "route bridge.json --set bridge=0,1,0", "route bridge.json --set banks=1",
              "route bridge.json --set bridge", "convert bridge.json out.xyz",
              "convert bridge.json out.json --to xyz", "convert bridge.json gone/out.json"}) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.exitCode == 2 && outcome.out.isEmpty() && outcome.err.startsWith("error: "),
                     arguments);
        }
    }

    void helpAndVersionGoToStandardOutput() {
        VERIFY_CONTAINS(run("--help").out, "convert");
        VERIFY_CONTAINS(run("route --help").out, "--set");
        VERIFY_CONTAINS(run("--version").out, "sightline-cli ");
    }

    void generateWritesAPuzzleThatChecksClean() {
        const Outcome made =
            run("generate new.json --moves 3 --seed 9 --movers Rotator,mirrors --time-limit 500");
        QCOMPARE(made.exitCode, 0);
        VERIFY_CONTAINS(made.out, "3 moves");
        QCOMPARE(readFile(folder_.filePath("new.json")),
                 written(generate({3, 9, {MoverKind::Rotator, MoverKind::Mirror}}).value()).bytes);
        const Json report = run("check new.json --json").json();
        COMPARE_JSON(report["moves"], 3);
        COMPARE_JSON(report["problems"], Json::array());
    }

    void generateFollowsTheExtension() {
        QCOMPARE(run("generate new.glb").exitCode, 0);
        QCOMPARE(readFile(folder_.filePath("new.glb")).left(4), "glTF");
    }

    void generateWritesNothingWhenItFails_data() {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* arguments, int exitCode, const QByteArray& message) {
            QTest::newRow(arguments) << exitCode << message;
        };
        add("none.json --time-limit 0", 3, "nothing was written");
        add("none.json --time-limit soon", 2, "--time-limit takes");
        add("none.json --moves 0", 2, "--moves takes a whole number from 1");
        add("none.json --moves 2.5", 2, "not '2.5'");
        add("none.json --moves 1000", 2, "not '1000'");
        add("none.json --seed -1", 2, "--seed takes");
        add("none.json --seed 4294967296", 2, "--seed takes");
        add("none.json --movers sliders,lifts", 2, "not 'lifts'");
        add("none.json --movers=", 2, "--movers takes");
        add("none.xyz", 2, "does not tell the format");
        add("none/such.json", 2, "such.json");
    }

    void generateWritesNothingWhenItFails() {
        QFETCH(int, exitCode);
        QFETCH(QByteArray, message);
        const Outcome outcome = run(QString("generate ") + QTest::currentDataTag());
        QCOMPARE(outcome.exitCode, exitCode);
        VERIFY_CONTAINS(outcome.err, message);
        QVERIFY(QDir(folder_.path()).entryList({"none*"}).empty());
    }

    void controlCharactersAreEscaped() {
        Level level = bridgeLevel();
        level.pieces[1].id = "a\x1b[2J\n\x7f\xc2\x9b";
        save("odd.json", level);
        VERIFY_CONTAINS(run("check odd.json").out, R"(a\u001b[2J\u000a\u007f\u009b)");
        const Outcome asJson = run("check odd.json --json");
        VERIFY_CONTAINS(asJson.out, R"(\u007f\u009b)");
        COMPARE_JSON(asJson.json()["solution"][0]["id"], level.pieces[1].id);

        writeFile(folder_.filePath("odd.json"), nativeWith(R"("background": "\u001bc")"));
        VERIFY_CONTAINS(run("info odd.json").err, R"("\u001bc" is not a colour)");
    }

    void aProjectIsCheckedAsItsLevelsAreAndExportExitsAlike() {
        const auto project = [&](const QStringList& levels, const QString& path = "shipped/game.html") {
            writeFile(folder_.filePath("game.json"),
                      writeProject({.levels = levels, .exports = {{"html", path}}}));
        };
        for (const auto& [other, code] :
             {std::pair("hopeless.json", 1), {"gone.json", 2}, {"vast.json", 3}}) {
            project({"bridge.json", other});
            const Outcome checked = run("check game.json --json --time-limit 0.5");
            QCOMPARE(checked.exitCode, code);
            QCOMPARE(checked.out.count('\n'), 2);
            if (code != 3) { // How far an undecided search gets depends on the clock.
                QCOMPARE(checked.out, run(QString("check bridge.json %1 --json --jobs 1").arg(other)).out);
            }
            const Outcome stopped = run("export game.json --json --time-limit 0.5");
            QCOMPARE(stopped.exitCode, code);
            QVERIFY(stopped.json()["stopped"] == true && !QFile::exists(folder_.filePath("shipped")));
        }
        project({"bridge.json", "hopeless.json"});
        QCOMPARE(run("export game.json --force").exitCode, 1);
        QCOMPARE(run("convert game.json all.html").exitCode, 0);
        QCOMPARE(readFile(folder_.filePath("all.html")), readFile(folder_.filePath("shipped/game.html")));
        QCOMPARE(run("convert game.json all.glb").exitCode, 2);
        QVERIFY(run("export bridge.json").err.contains("not a project"));

        const QTemporaryDir outside;
        project({"bridge.json"}, outside.filePath("game.html"));
        QVERIFY(run("export game.json").err.contains("--allow-outside"));
        QVERIFY(QDir(outside.path()).isEmpty());
        QCOMPARE(run("export game.json --allow-outside").exitCode, 0);
        QVERIFY(QFile::exists(outside.filePath("game.html")));
    }
};

SIGHTLINE_TEST(CommandLineTest)
#include "CommandLineTest.moc"
