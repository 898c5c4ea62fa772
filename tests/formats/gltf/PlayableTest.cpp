#include "FormatError.h"
#include "formats/support/CompareJson.h"
#include "formats/support/Export.h"
#include "formats/support/Reading.h"
#include "support/BuildFree.h"
#include "support/Folders.h"
#include "support/Suite.h"

#include <QDir>
#include <QTest>

using namespace sightline;
using namespace sightline::test;

namespace {

const WriteOptions playable{.isPlayable = true};

std::vector<std::string> kindsUnder(const Export& file, const Json& node) {
    std::vector<std::string> kinds;
    for (const Json& child : node.value("children", Json::array())) {
        kinds.push_back(file.at("nodes", child).at("extras").at("kind"));
    }
    return kinds;
}

bool isHidden(const Json& node) {
    return node.value("scale", Json()) == Json{0, 0, 0};
}

QString refusalToPlay(const Level& level, const char* format = "glb") {
    try {
        exported(level, playable, format);
        return {};
    } catch (const FormatError& error) {
        return error.message();
    }
}

Level levelWithTwoMirrors() {
    Level level = ferryLevel();
    level.add(mirrorOf("west", {-3, 0, -2}, Axis::X, 5, 4));
    level.add(mirrorOf("north", {-3, 0, -2}, Axis::Z, 9, 4));
    return level;
}

} // namespace

class PlayableTest : public QObject {
    Q_OBJECT

private slots:
    void whatStartsAbsentIsHiddenInTheOneScene() {
        Level level = ferryLevel();
        level.add(absent(pieceOf("bell", {single({0, 3, 0})})));
        const Export file(level, playable);
        QCOMPARE(file.json.at("scenes").size(), 1U);
        COMPARE_JSON(file.node("level").at("extras").at("layout"), 2);
        QCOMPARE(std::ranges::count(kindsUnder(file, file.node("level")), "piece"), 3);
        QVERIFY(isHidden(file.node("bell")) && !isHidden(file.node("ferry")));
    }

    void godotIsGivenNoAnimationOfAHiddenMoverAndNoSharedCollisionMesh() {
        Level level = ferryLevel();
        level.add(absent(rotating(pieceOf("vane", {single({})}, {0, 3, 0}), Axis::Y)));
        const Export file(level, {.isPlayable = true, .hasCollisionNodes = true});
        QCOMPARE(file.json.at("animations").size(), 1U);
        QVERIFY(file.node("ferry-body-colonly").at("mesh") != file.node("ferry").at("mesh"));
    }

    void fixturesGripsAndCarriedGoalsAreChildrenOfTheirPieces() {
        const Export file(towerLevel(), playable);
        QCOMPARE(kindsUnder(file, file.node("ground")), (std::vector<std::string>(3, "fixture")));
        COMPARE_JSON(file.node("seal").at("translation"), (Json{10.0, 5.5, 20.0}));
        COMPARE_JSON(file.node("seal-cap").at("extras").at("travel"), (Json{0.0, -0.115, 0.0}));
        QVERIFY(file.node("gate").contains("mesh"));
        QVERIFY(isHidden(file.node("crank-grip")) && !isHidden(file.node("crank-grip-in")));
        QCOMPARE(kindsUnder(file, file.node("raft")), std::vector<std::string>{"goal"});
        COMPARE_JSON(file.node("goal-1").at("translation"), (Json{1.0, 0.5, 0.0}));
    }

    void twoMirrorsThatFaceDifferentWaysReflectEachOther() {
        const Export file(levelWithTwoMirrors(), playable);
        QVERIFY(isHidden(file.node("reflections")));
        QCOMPARE(file.node("reflections").at("children").size(), 3U);
        const Json& both = file.node("west-north-reflection");
        COMPARE_JSON(both.at("scale"), (Json{-1.0, 1.0, -1.0}));
        COMPARE_JSON(both.at("translation"), (Json{-6.0, 0.0, -4.0}));
        QCOMPARE(both.at("children").size(), 4U);
        COMPARE_JSON(file.node("ferry-grip-in-west-north").at("mesh"), file.node("ferry-grip").at("mesh"));
    }

    void ferryHasAStanceForEachPlaceAndSharesItsPaths() {
        const Json tables = Export(ferryLevel(), playable).node("level").at("extras").at("tables");
        COMPARE_JSON(tables.at("trains"), Json::parse("[[[1, 1]]]"));
        COMPARE_JSON(
            tables.at("parts").at(1).at("stances").at(1),
            Json::parse(
                R"({"at": [3, 0, 0], "offset": [1, 0, 0], "notches": [[0, -1, 0, 1], [2, 1, 0, 2]]})"));
        COMPARE_JSON(
            tables.at("paths").at(0),
            Json::parse(
                R"({"kind": "real", "effort": 1, "legs": [[[0.5, 1, 0.5], [1, 1, 0.5], [1.5, 1, 0.5]]]})"));
        QCOMPARE(tables.at("places").size(), 9U);

        Level edited = ferryLevel();
        const auto fingerprint = [&] {
            return Export(edited, playable).node("level").at("extras").at("tables").at("fingerprint");
        };
        edited.name = "Renamed";
        QVERIFY(fingerprint() == tables.at("fingerprint"));
        edited.start = Cell{1, 0, 0};
        QVERIFY(fingerprint() != tables.at("fingerprint"));
    }

    void tablesOfASampleAreSmallerThanTheRestOfItsFile() {
        const QFileInfoList samples = QDir(sourcePath("resources/samples")).entryInfoList({"*.json"});
        QVERIFY(!samples.empty());
        for (const QFileInfo& sample : samples) {
            const Level level = loadLevel(sample.filePath()).level;
            const auto tables =
                std::ssize(Export(level, playable).node("level").at("extras").at("tables").dump());
            QVERIFY2(2 * tables < exported(level, playable, "glb").bytes.size(),
                     qPrintable(sample.fileName()));
        }
    }

    void layoutOneWarnsOfWhatAnEngineWouldLose() {
        QVERIFY(exported(levelWithTwoMirrors(), {}).warnings.empty());
        VERIFY_CONTAINS(exported(levelWithTwoMirrors(), {.hasReflections = true}).warnings.join(' '),
                        "has no twins");
        Level level = towerLevel();
        level.add(absent(pieceOf("bell", {single({0, 3, 0})})));
        const Warnings warnings = exported(level, {}).warnings;
        VERIFY_CONTAINS(warnings.value(0), R"(starts absent: "bell")");
        VERIFY_CONTAINS(warnings.value(1), "plates and doors");
        QVERIFY(exported(level, playable).warnings.empty());
    }

    void levelThatCannotBeCompiledIsRefusedWithWhatToChange() {
        Level level = ferryLevel();
        level.pieces[1].slide->range = {{}, {200, 1, 200}};
        VERIFY_CONTAINS(refusalToPlay(level), R"(put "ferry" in more than)");

        level = ferryLevel();
        level.add(sliding(pieceOf("barge", {{{}, {29, 0, 29}}}, {0, 9, 0}), {}, {40, 0, 40}));
        VERIFY_CONTAINS(refusalToPlay(level), R"(make "barge" smaller)");

        level = ferryLevel();
        level.add(sliding(mirrorOf("glass", {0, 0, -2}, Axis::Z, 2, 2), {0, 0, -500}, {}));
        VERIFY_CONTAINS(refusalToPlay(level), "different reflections");

        level = freeLevel({{{0, 0, 0}, {499, 0, 499}}});
        VERIFY_CONTAINS(refusalToPlay(level), R"(make less of "ground" walkable)");

        level.stages.clear();
        VERIFY_CONTAINS(refusalToPlay(level), "has no goal");
    }

    void pageHoldsTheExportAndKeepsNamesAsText() {
        Level level = ferryLevel();
        level.name = "</title><!--sightline-levels--> & co";
        if (!QFile::exists(":/web/page.html")) {
            VERIFY_CONTAINS(refusalToPlay(level, "html"), "needs Node.js");
            return;
        }
        Level stranded = level;
        stranded.pieces[1].slide->range.max.x = 1;
        QCOMPARE(exported(stranded, {}, "html").warnings, Warnings{"the level cannot be won"});

        const QByteArray page = exported(level, {.levelFile = "\"><b>.json"}, "html").bytes;
        QVERIFY(page.contains("<title>&lt;/title&gt;&lt;!--sightline-levels--&gt; &amp; co</title>"));
        const QByteArray tag =
            R"(data-file="&quot;&gt;&lt;b&gt;.json" data-name="&lt;/title&gt;&lt;!--sightline-levels--&gt; &amp; co" data-packing="deflate">)";
        QCOMPARE(page.count(tag), 1);
        const QByteArray packed = page.sliced(page.indexOf(tag) + tag.size()).split('<').first();
        QCOMPARE(qUncompress(QByteArray(4, '\0') + QByteArray::fromBase64(packed)),
                 exported(level, playable, "glb").bytes);
    }
};

SIGHTLINE_TEST(PlayableTest)
#include "PlayableTest.moc"
