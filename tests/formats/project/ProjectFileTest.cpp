#include "LevelFile.h"
#include "checks/Assessment.h"
#include "formats/support/Reading.h"
#include "formats/support/SmallProject.h"
#include "prefabs/InstanceContent.h"
#include "project/LevelEdits.h"
#include "project/LevelSummary.h"
#include "support/BuildGame.h"
#include "support/Folders.h"
#include "support/Suite.h"

#include <QTest>
#include <csignal>
#include <random>
#include <sys/wait.h>
#include <unistd.h>

using namespace sightline;
using namespace sightline::test;

namespace {

QByteArray projectWith(const QByteArray& members) {
    return R"({"format": "sightline-project", "version": 1, )" + members + "}";
}

QString refusalOfProject(const QByteArray& bytes) {
    try {
        Warnings warnings;
        readProject(bytes, warnings);
        return {};
    } catch (const FormatError& error) {
        return error.message();
    }
}

FileChanges retitling(const ProjectFile& file) {
    Project after = file.project;
    after.name = "High Tide";
    return changesOf(file, after, editEachLevel(file, [](Level& level, const QString& /*listed*/) {
                         level.name += " again";
                     }));
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void theFrozenProjectOpensWholeAndComesBackByteForByte() {
        const ProjectFile file = loadProject(sourcePath("tests/frozen/project-1/project.json"));
        QCOMPARE(file.warnings, Warnings());
        QCOMPARE(writeProject(file.project), file.bytes);
        const LoadedLevel loaded = loadLevel(file.pathOfLevel(0));
        QCOMPARE(loaded.warnings, Warnings());
        QCOMPARE(written(loaded.level).bytes, readFile(file.pathOfLevel(0)));
        const Level& level = loaded.level;
        for (const SharedItem& item : itemsOf({}, file.project.library)) {
            QCOMPARE(sharingOf(level, file.project.library, item), Sharing::Same);
        }
        QVERIFY(
            isSameContent(contentOf(level, level.prefabs.at(0).instances.at(0)), *level.prefabs[0].content));
        const Assessment found = assess(level, {}, {.projectLevels = setOf(file.project.levels)});
        QVERIFY(found.checked.problems.empty() && found.answer.solution.moveCount() == 1);
    }

    void itIsReadAsPeopleTypeIt() {
        Warnings warnings;
        const QString typed = R"({"levels": [".\\levels\\a.json", "levels//b.json", ],)"
                              " // order\r\n"
                              R"("exports": [{"format": "HTML ", "path": "out\\a.html"}], )"
                              R"("version": 1.0, "format": "Sightline-Project", "studio": 7})";
        const QByteArray utf16 =
            "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(typed.utf16()), typed.size() * 2);
        QVERIFY(isProject(utf16));
        const Project project = readProject(utf16, warnings);
        QCOMPARE(project.levels, (QStringList{"levels/a.json", "levels/b.json"}));
        QVERIFY(project.exports == (std::vector<ProjectExport>{{"html", "out/a.html"}}));
        QVERIFY(writeProject(project).contains(R"("studio": 7)"));
    }

    void aRefusalNamesItsCause() {
        QVERIFY(refusalOfProject(R"({"levels": 3, "format": "sightline-project", "version": 2})")
                    .contains("needs a newer Sightline"));
        QVERIFY(refusalOfProject(projectWith("\n<<<<<<< HEAD\n")).contains("git conflict"));
        QVERIFY(refusalOfProject(projectWith(R"("levels": [""])")).contains("is not a path"));
        QVERIFY(refusalOfProject(projectWith(R"("levels": [)" + QByteArray(R"("a",)").repeated(1'001) + "]"))
                    .contains("limit of 1,000 levels"));
        QCOMPARE(refusalOfProject(
                     projectWith("\n"
                                 R"("prefabs": [{"id": "a", "pieces": [{"id": "p", "blocks": [{}]}]}])")),
                 R"(prefabs[0].pieces[0].blocks[0], line 2: "at" is missing)");
        QVERIFY(refusalOf(projectWith(R"("levels": [])")).contains("this is a project"));
    }

    void aVersion1LevelKeepsKeysThatNowHaveAMeaning() {
        Level level =
            readLevel(nativeWith(
                          R"("types": 1, "pieces": [{"id": "a", "type": 2, "blocks": [{"at": [0, 0, 0]}]}])"))
                .level;
        makePrefabOf(level, "thing", {"a"});
        const Level again = readLevel(written(level).bytes).level;
        QVERIFY(again.foreign.at(0).value.find(R"({"type": 2})") != JsonText::npos);
        QVERIFY(again.foreign.at(0).value.find(R"({"types": 1})") != JsonText::npos);
    }

    void renamingMovesTheFileKeepsReferencesAndIsTakenBack() {
        SmallProject game;
        Level level = ferryLevel();
        level.types = {{.id = "gem", .fields = {{.id = "next", .kind = TypeField::Kind::Level}}}};
        addFixture(level, level.pieces[0].handle, gemOf("exit", {}, {{"next", "levels/b.json"}}));
        game.put("levels/a.json", level);
        game.put("levels/c.json", "broken");
        const auto before = game.files();
        const ProjectFile file = game.load();
        const FileChanges changes =
            LevelRenaming{"levels/b.json", "mill/mill.json", "The Mill"}.changesIn(file);
        changeTogether(file.folder, changes);
        QCOMPARE(game.load().project.levels,
                 (QStringList{"levels/a.json", "mill/mill.json", "levels/c.json"}));
        QVERIFY(!QFile::exists(game.path("levels/b.json")));
        QCOMPARE(loadLevel(game.path("mill/mill.json")).level.name, "The Mill");
        QVERIFY(valuesOfFixture(loadLevel(game.path("levels/a.json")).level, "exit").at("next") ==
                FieldValue("mill/mill.json"));
        changeTogether(file.folder, reversed(changes));
        QVERIFY(game.files() == before);
    }

    void aFileThatCannotBeWrittenLeavesAllAsTheyWere() {
        const SmallProject game;
        const auto before = game.files();
        const ProjectFile file = game.load();
        const FileChanges changes = retitling(file);
        QFile::setPermissions(game.path("levels/c.json"), QFile::ReadOwner);
        QVERIFY_THROWS_EXCEPTION(FormatError, changeTogether(file.folder, changes));
        QVERIFY(game.files() == before);
        QCOMPARE(game.load().warnings, Warnings());
    }

    void aFileThatHasChangedSinceStopsIt() {
        const SmallProject game;
        const ProjectFile file = game.load();
        const FileChanges changes = retitling(file);
        game.put("levels/b.json", towerLevel());
        const auto before = game.files();
        QVERIFY_THROWS_EXCEPTION(FormatError, changeTogether(file.folder, changes));
        QVERIFY(game.files() == before);
    }

    void killedAtAnyMomentAChangeIsAllOrNothing() {
        const SmallProject game(12);
        const FileChanges changes = retitling(game.load());
        std::mt19937 random(qEnvironmentVariableIntValue("SIGHTLINE_SEED"));
        int endedLater = 0;
        for (int run = 0; run < std::max(30, qEnvironmentVariableIntValue("SIGHTLINE_RUNS")); ++run) {
            const ProjectFile file = game.load();
            const pid_t child = fork();
            if (child == 0) {
                for (bool isMade = file.project.name == "High Tide";; isMade = !isMade) {
                    changeTogether(file.folder, isMade ? reversed(changes) : changes);
                }
            }
            QTest::qSleep(static_cast<int>(5 + random() % 60));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            const ProjectFile found = game.load();
            endedLater += found.warnings.isEmpty() ? 0 : 1;
            for (const auto& [listed, before, after] : changes) {
                QCOMPARE(readFile(game.path(listed)), found.project.name == "High Tide" ? *after : *before);
            }
        }
        QVERIFY(endedLater > 0);
    }

    void noChangeIsMadeOverOneThatCannotBeEnded() {
        const SmallProject game;
        game.put(".sightline/game.json.journal", "sightline-journal 2\n");
        const auto before = game.files();
        const ProjectFile file = game.load();
        QVERIFY_THROWS_EXCEPTION(FormatError, changeTogether(file.folder, changesOf(file, {})));
        QVERIFY(game.files() == before);
    }

    void noLevelIsCalledSteepAfterOneWithoutAWin() {
        const LevelSummary steep{
            .verdict = Verdict::Solvable, .needs = {Skill::Stairs, Skill::Doors}, .areNeedsProven = true};
        QVERIFY(!warningsOnProgression(std::array{steep}).last().isEmpty());
        QVERIFY(warningsOnProgression(std::array{LevelSummary(), steep}).last().isEmpty());
    }

    void aJournalFromElsewhereWritesNothingButLevels() {
        const SmallProject game;
        for (const auto& [path, content] :
             {std::pair("../stray.json", written(ferryLevel()).bytes), {"script.sh", "echo"}}) {
            QByteArray entry;
            QDataStream out(&entry, QIODevice::WriteOnly);
            out << QString(path) << false << QByteArray() << true << content;
            game.put(".sightline/game.json.journal", "sightline-journal 1\n" + entry);
            QVERIFY(game.load().warnings.value(0).contains("no journal that this Sightline can follow"));
            QVERIFY(!QFile::exists(game.path(path)));
        }
    }
};

SIGHTLINE_TEST(ProjectFileTest)
#include "ProjectFileTest.moc"
