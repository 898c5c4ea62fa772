#include "project/Shipping.h"
#include "formats/support/SmallProject.h"
#include "support/BuildGame.h"
#include "support/Suite.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace sightline;
using namespace sightline::test;

namespace {

Level hopelessFerry() {
    Level level = ferryLevel();
    level.pieces[1].slide->range.max.x = 2;
    return level;
}

nlohmann::json gltfIn(const QString& path) {
    return nlohmann::json::parse(readFile(path));
}

} // namespace

class ShippingTest : public QObject {
    Q_OBJECT

private slots:
    void itWritesOnlyWhatHasChangedAndTheSameAsAfresh() {
        SmallProject game;
        QCOMPARE(ship(game.load()).written.size(), 5);
        QCOMPARE(ship(game.load()).written, QStringList());
        game.put("levels/b.json", towerLevel());
        QCOMPARE(ship(game.load()).written,
                 (QStringList{"out/game.html", "out/levels/b.glb", "out/levels/game.json"}));
        game.project.levels.move(0, 2);
        game.save();
        QCOMPARE(ship(game.load()).written, (QStringList{"out/game.html", "out/levels/game.json"}));
        game.put("out/levels/a.glb", "damaged");
        QFile::remove(game.path("out/game.html"));
        QCOMPARE(ship(game.load()).written, (QStringList{"out/game.html", "out/levels/a.glb"}));
        QCOMPARE(ship(game.load(), {.isAfresh = true}).written, QStringList());
        QVERIFY(gltfIn(game.path("out/levels/game.json"))["levels"][2]["name"] == "Level 1");
    }

    void aLevelThatLeavesTakesOnlyItsOwnExportAlong() {
        SmallProject game;
        ship(game.load());
        game.put("out/levels/notes.txt", "mine");
        game.put("out/levels/b.glb", "touched by hand");
        game.project.levels = {"levels/a.json"};
        game.save();
        QCOMPARE(ship(game.load()).removed, QStringList{"out/levels/c.glb"});
        QVERIFY(QFile::exists(game.path("out/levels/notes.txt")) &&
                QFile::exists(game.path("out/levels/b.glb")));
    }

    void aBadLevelStopsItUnlessForced() {
        const SmallProject game;
        game.put("levels/a.json", hopelessFerry());
        const auto before = game.files();
        QVERIFY(ship(game.load()).isStopped && game.files() == before);
        QCOMPARE(ship(game.load()).fitness(), Fitness::Faulty);
        QFile::remove(game.path("levels/b.json"));
        const Shipment forced = ship(game.load(), {.isForced = true});
        QCOMPARE(forced.fitness(), Fitness::Unreadable);
        QCOMPARE(gltfIn(game.path("out/levels/game.json"))["levels"].size(), 2U);
        QCOMPARE(readFile(game.path("out/game.html")).count("data-packing=\"deflate\""), 2);
        QVERIFY(ship(game.load()).isStopped);
    }

    void aLevelThatIsUnreadableForNowKeepsItsLastExport() {
        SmallProject game;
        ship(game.load());
        game.put("levels/b.json", "<<<<<<< HEAD\n");
        QCOMPARE(ship(game.load(), {.isForced = true}).removed, QStringList());
        game.project.levels.removeAt(1);
        game.save();
        QCOMPARE(ship(game.load()).removed, QStringList{"out/levels/b.glb"});
    }

    void itReplacesNoLevelThatItDidNotWrite() {
        SmallProject game(1);
        game.project.exports = {{"sightline", "drafts"}};
        game.save();
        ship(game.load());
        game.put("levels/a.json", bridgeLevel());
        QCOMPARE(ship(game.load()).written, QStringList{"drafts/a.json"});
        game.put("drafts/a.json", towerLevel());
        const auto before = game.files();
        QVERIFY_THROWS_EXCEPTION(FormatError, ship(game.load(), {.isForced = true}));
        QVERIFY(game.files() == before);
    }

    void meshesAreReplacedWithoutALedger() {
        SmallProject game(1);
        game.project.exports = {{"glb", "out"}, {"obj", "out"}, {"html", "out/a.html"}};
        game.save();
        const qsizetype count = ship(game.load()).written.size();
        QDir(game.path(".sightline")).removeRecursively();
        game.put("levels/a.json", towerLevel());
        QVERIFY(ship(game.load()).written.size() >= count - 1);
    }

    void aPathThatCannotBeWrittenStopsItBeforeAnyIs() {
        SmallProject game(1);
        for (const char* path : {"C:\\Games\\out", "~/out", "levels/a.json/out"}) {
            game.project.exports = {{"html", "a.html"}, {"glb", path}};
            game.save();
            const auto before = game.files();
            QVERIFY_THROWS_EXCEPTION(FormatError, ship(game.load(), {.mayWriteOutside = true}));
            QVERIFY(game.files() == before);
        }
    }

    void itWarnsOfALevelThatTheProjectHasLeftBehind() {
        SmallProject game(1);
        Level level = ferryLevel();
        game.project.library.materials = level.materials;
        level.materials[0].from = "Low Tide";
        game.put("levels/a.json", level);
        game.save();
        QCOMPARE(ship(game.load()).levels.at(0).warnings, QStringList());
        game.project.library.materials[0].color = {};
        game.save();
        const Shipment second = ship(game.load());
        QVERIFY(second.levels.at(0).warnings.value(0).contains("not like the project's") &&
                second.written.isEmpty());
    }

    void aLevelThatPassedFailsOnceWhatItRefersToHasLeft() {
        SmallProject game;
        Level level = ferryLevel();
        level.types = {{.id = "gem", .fields = {{.id = "next", .kind = TypeField::Kind::Level}}}};
        addFixture(level, level.pieces[0].handle, gemOf("exit", {}, {{"next", "levels/c.json"}}));
        game.put("levels/a.json", level);
        QVERIFY(!ship(game.load()).isStopped);
        game.project.levels.removeLast();
        game.save();
        QVERIFY(ship(game.load()).isStopped);
    }

    void itWritesOutsideOnlyWithLeave() {
        SmallProject game(1);
        QDir().mkpath(game.path("../beside"));
        QFile::link(game.path("../beside"), game.path("linked"));
        QFile::link(game.path("../beside/unborn.html"), game.path("dangling.html"));
        for (const QString& path :
             QStringList{"../up.html", game.path("../whole.html"), "linked/a.html", "dangling.html"}) {
            game.project.exports = {{"html", path}};
            game.save();
            const auto before = game.files();
            QVERIFY_THROWS_EXCEPTION(ExportOutside, ship(game.load()));
            QVERIFY(game.files() == before);
            QCOMPARE(ship(game.load(), {.mayWriteOutside = true}).written.size(), 1);
        }
    }

    void itNeverReplacesTheProjectsOwnFiles() {
        SmallProject game(1);
        for (const ProjectExport& wanted :
             {ProjectExport{"ponderguy", "levels"}, ProjectExport{"glb", "."}}) {
            game.project.exports = {wanted};
            game.save();
            const auto before = game.files();
            QVERIFY_THROWS_EXCEPTION(FormatError,
                                     ship(game.load(), {.isForced = true, .mayWriteOutside = true}));
            QVERIFY(game.files() == before);
        }
    }

    void namesakesGetFilesOfTheirOwnAndCompanionsComeAlong() {
        SmallProject game(1);
        game.put("more/A.json", towerLevel());
        game.project.levels << "more/A.json";
        game.project.exports = {{"obj", "out"}};
        game.save();
        QCOMPARE(ship(game.load()).written,
                 (QStringList{"out/a.mtl", "out/a.obj", "out/A-2.mtl", "out/A-2.obj"}));
        QFile::remove(game.path("out/a.mtl"));
        QCOMPARE(ship(game.load()).written, QStringList{"out/a.mtl"});
        game.project.levels.move(0, 1);
        game.save();
        QCOMPARE(ship(game.load()).written, QStringList());
    }

    void theGamesOwnValuesReachTheExportWithTheirDefaults() {
        SmallProject game(1);
        Level level = ferryLevel();
        level.types = {gemType(),
                       {.id = "hull",
                        .subject = GameType::Subject::Piece,
                        .fields = {{"creaks", TypeField::Kind::Flag}}}};
        level.pieces[1].type = "hull";
        addFixture(level, level.pieces[1].handle, gemOf("pearl", {}, {{"label", "<b>"}}));
        game.put("levels/a.json", level);
        game.project.exports = {{"gltf", "out"}};
        game.save();
        ship(game.load());
        std::map<std::string, nlohmann::json> extras;
        for (const nlohmann::json gltf = gltfIn(game.path("out/a.gltf"));
             const nlohmann::json& node : gltf["nodes"]) {
            extras[node["name"]] = node["extras"];
        }
        const auto values = nlohmann::json::parse(R"({"worth": 1, "label": "<b>", "opens": ""})");
        QVERIFY(extras["pearl"]["values"] == values &&
                extras["level"]["tables"]["fixtures"][0]["values"] == values);
        QVERIFY(extras["ferry"]["type"] == "hull" && extras["ferry"]["values"]["creaks"] == false);
        QCOMPARE(extras["level"]["types"].size(), 2U);
        const nlohmann::json& places = extras["level"]["tables"]["places"];
        QCOMPARE(std::ranges::count_if(
                     places, [](const nlohmann::json& place) { return place.contains("fixtures"); }),
                 5);
    }
};

SIGHTLINE_TEST(ShippingTest)
#include "ShippingTest.moc"
