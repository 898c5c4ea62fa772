#include "edit/BodyEdits.h"
#include "edit/FixtureEdits.h"
#include "edit/GearEdits.h"
#include "edit/MaterialEdits.h"
#include "edit/Selecting.h"
#include "edit/Transforms.h"
#include "prefabs/InstanceContent.h"
#include "solver/Solver.h"
#include "support/BuildGame.h"
#include "support/RandomFreeLevel.h"
#include "support/Suite.h"

#include <QTest>

using namespace sightline;
using namespace sightline::test;

namespace {

/// `ferryLevel` with two instances of "crossing": a ferry, and a quay whose plate unlocks it. The second is
/// turned by a quarter.
Level twoCrossings() {
    Level level = ferryLevel();
    level.types = {gemType()};
    const Handle quay = level.add(pieceOf("quay", {single({1, 0, 1})}));
    addFixture(level, quay,
               plateOf("seal", {{1, 0, 1}}, {{.subject = level.pieces[1].handle, .draggable = true}}));
    addFixture(level, quay, gemOf("pearl", {{1, 0, 1}}, {{"opens", "ferry"}}));
    makePrefabOf(level, "crossing", {"ferry", "quay"});
    Level excerpt = excerptOfPrefab(level.prefabs[0], level.types);
    turnExcerpt(excerpt, {Axis::Y, Turn::Quarter});
    pasteAt(level, excerpt, {20, 0, 20});
    return level;
}

bool areAllAlike(const Level& level) {
    return std::ranges::all_of(level.prefabs, [&](const Prefab& prefab) {
        return std::ranges::all_of(prefab.instances, [&](const Instance& instance) {
            return isSameContent(contentOf(level, instance), *prefab.content);
        });
    });
}

/// All of a random level as the prefab "all".
Level asOnePrefab(Level level) {
    editLevel(level, [](Draft& draft) { makePrefab(draft, "all"); }, {membersOf(level, {})});
    return level;
}

} // namespace

class PrefabsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlacedInstanceIsWiredWithinItself() {
        Level level = twoCrossings();
        QCOMPARE(level.prefabs[0].instances.size(), 2U);
        const Piece& ferry = pieceCalled(level, "ferry-2");
        QCOMPARE(ferry.group, "crossing-2");
        QCOMPARE(ferry.slide->range.extent(Axis::Z), 5);
        QCOMPARE(findFixture(level, "seal-2")->fixture->plate()->then.at(0).subject, ferry.handle);
        QVERIFY(valuesOfFixture(level, "pearl-2").at("opens") == FieldValue("ferry-2"));
        QVERIFY(areAllAlike(level));
    }

    void anEditToOneReachesTheOtherInItsOwnDirection() {
        Level level = twoCrossings();
        editLevel(level, [](Draft& draft) { pieceCalled(draft.level, "ferry").slide->range.max.x = 2; });
        QCOMPARE(pieceCalled(level, "ferry-2").slide->range.extent(Axis::Z), 3);
        editLevel(level,
                  [](Draft& draft) { pieceCalled(draft.level, "quay-2").blocks.insert({.at = {0, 5, 0}}); });
        QCOMPARE(pieceCalled(level, "quay").blocks.blockCount(), 2U);
        QVERIFY(areAllAlike(level));
    }

    void movingOrTurningAWholeInstanceLeavesTheRest() {
        Level level = twoCrossings();
        const Level before = level;
        const Selection whole{membersOf(level, "crossing-2")};
        editLevel(
            level,
            [&](Draft& draft) {
                transformSelection(draft, Picture(before, openingArrangement(before)),
                                   Isometry::flip(Axis::Z, 101));
            },
            whole);
        editLevel(level, [&](Draft& draft) {
            std::ranges::for_each(whole.bodies, [&](Handle body) { draft.level.body(body).at.y += 3; });
        });
        QVERIFY(level.pieces[1] == before.pieces[1] && level.pieces[2] == before.pieces[2]);
        QVERIFY(level.prefabs[0].content == before.prefabs[0].content);
        QVERIFY(level.prefabs[0].instances[1].frame.reflects());
        QVERIFY(areAllAlike(level));
    }

    void whatLeadsOutOfAnInstanceIsItsOwn() {
        Level level = twoCrossings();
        const Handle ground = level.pieces[0].handle;
        const Handle second = pieceCalled(level, "ferry-2").handle;
        editLevel(level, [&](Draft& draft) {
            Level& edited = draft.level;
            gearWith(edited, second, edited.add(rotating(pieceOf("crank", {single({})}, {0, 9, 0}), Axis::Y)),
                     true);
            fixtureOf(edited, findFixture(edited, "seal-2")->fixture->handle)
                .plate()
                ->then.push_back({.subject = ground, .present = true});
            edited.stages[0].then.push_back({.subject = second, .present = false});
        });
        QCOMPARE(findFixture(level, "seal")->fixture->plate()->then.size(), 1U);
        QVERIFY(!pieceCalled(level, "ferry").gear);
        editLevel(level, [](Draft& draft) {
            pieceCalled(draft.level, "ferry").blocks.insert({.at = {0, -1, 0}});
            renameBody(draft.level, pieceCalled(draft.level, "ferry").handle, "barge");
        });
        QCOMPARE(pieceCalled(level, "ferry-2").handle, second);
        QCOMPARE(pieceCalled(level, "ferry-2").blocks.blockCount(), 2U);
        QVERIFY(pieceCalled(level, "ferry-2").gear == (Gear{pieceCalled(level, "crank").handle, true}));
        QCOMPARE(findFixture(level, "seal-2")->fixture->plate()->then.back().subject, ground);
        QCOMPARE(level.stages[0].then.size(), 1U);
        QVERIFY(valuesOfFixture(level, "pearl").at("opens") == FieldValue("barge"));
        QVERIFY(valuesOfFixture(level, "pearl-2").at("opens") == FieldValue("ferry-2"));
    }

    void membersComeAndGoTogetherButInstancesDoNot() {
        Level level = twoCrossings();
        editLevel(level, [](Draft& draft) {
            Piece post = pieceOf("post", {single({1, 3, 1})});
            post.group = "crossing";
            draft.level.add(post);
            removeBody(draft.level, pieceCalled(draft.level, "quay").handle);
        });
        QVERIFY(level.find("post-2") && !level.find("quay-2") && fixturesOf(level).empty());
        const Prefab before = level.prefabs[0];
        editLevel(level, deleteSelection, {membersOf(level, "crossing")});
        QCOMPARE(membersOf(level, "crossing-2").size(), 2U);
        QCOMPARE(level.prefabs[0].instances.size(), 1U);
        QVERIFY(level.prefabs[0].content == before.content);
    }

    void aReferenceToAMemberThatHasGoneIsKeptInEachInstance() {
        Level level = twoCrossings();
        editLevel(level, deleteSelection, {{pieceCalled(level, "ferry").handle}});
        QVERIFY(valuesOfFixture(level, "pearl").at("opens") == FieldValue("ferry"));
        QVERIFY(valuesOfFixture(level, "pearl-2").at("opens") == FieldValue("ferry-2"));
    }

    void theStartRidesAlongInAnInstanceThatFollows() {
        Level level = twoCrossings();
        level.start = Cell{1, 0, 1};
        editLevel(level, [](Draft& draft) { pieceCalled(draft.level, "quay-2").at.y -= 2; });
        QCOMPARE(level.start, (Cell{1, -2, 1}));
    }

    void looseBlocksBecomeAPieceWithThePrefabsNameAndAnOriginOfItsOwn() {
        Level level = ferryLevel();
        const std::size_t moves = solve(level).solution.moveCount();
        editLevel(
            level, [](Draft& draft) { makePrefab(draft, "beacon"); },
            selectionAt(level, level.pieces[0].handle, {8, 0, 0}));
        QCOMPARE(pieceCalled(level, "beacon").at, (Cell{8, 0, 0}));
        QCOMPARE(level.prefabs[0].content->pieces.at(0).id, "beacon");
        QCOMPARE(solve(level).solution.moveCount(), moves);
    }

    void anUnlinkedInstanceStaysAsItIs() {
        Level level = twoCrossings();
        editLevel(level, [](Draft& draft) { unlinkInstance(draft.level, "crossing-2"); });
        const Piece unlinked = pieceCalled(level, "ferry-2");
        QVERIFY(unlinked.part.empty());
        editLevel(level,
                  [](Draft& draft) { pieceCalled(draft.level, "ferry").blocks.insert({.at = {0, -1, 0}}); });
        QVERIFY(pieceCalled(level, "ferry-2") == unlinked);
    }

    void twoDifferentEditsAtOnceAreRefused() {
        Level level = twoCrossings();
        QVERIFY_THROWS_EXCEPTION(EditRefused, editLevel(level, [](Draft& draft) {
                                     pieceCalled(draft.level, "ferry").blocks.insert({.at = {0, -1, 0}});
                                     pieceCalled(draft.level, "ferry-2").blocks.insert({.at = {0, -2, 0}});
                                 }));
    }

    void aCopyOfAWholeInstanceIsLinkedAndOneOfAPartIsNot() {
        Level level = twoCrossings();
        pasteAt(level, excerptOf(level, openingArrangement(level), {membersOf(level, "crossing-2")}),
                {0, 9, 0});
        QCOMPARE(level.prefabs.size(), 1U);
        QCOMPARE(level.prefabs[0].instances.size(), 3U);
        pasteAt(level, excerptOf(level, openingArrangement(level), Selection::ofBody(level.pieces[1].handle)),
                {0, 19, 0});
        QVERIFY(level.pieces.back().group.empty() && level.pieces.back().part.empty());
        QCOMPARE(level.prefabs[0].content->bodyCount(), 2U);
        QVERIFY(areAllAlike(level));
    }

    void blocksOfAPieceAreSplitOffAndPlayAsBefore() {
        Level level = ferryLevel();
        Selection farBank;
        farBank.blocks[level.pieces[0].handle] = pieceOf({}, {{{7, 0, 0}, {8, 0, 0}}}).blocks;
        editLevel(level, [](Draft& draft) { makePrefab(draft, "bank"); }, farBank);
        QCOMPARE(level.prefabs.at(0).content->blockCount(), 2U);
        QCOMPARE(level.pieces[0].blocks.blockCount(), 2U);
        QCOMPARE(solve(level).solution.moveCount(), 1U);
    }

    void aRenamedMaterialReachesThePrefab() {
        Level level = twoCrossings();
        editLevel(level, [](Draft& draft) { renameMaterial(draft.level, 0, "marble"); });
        QCOMPARE(level.prefabs[0].content->materials.at(0).id, "marble");
        QCOMPARE(level.materials.size(), 1U);
    }

    void anyContentReachesEveryInstanceHoweverItIsTurned() {
        RandomFreeLevels random(2020);
        int geared = 0;
        for (int run = 0; run < 150; ++run) {
            Level level = asOnePrefab(random.freePuzzle());
            level.rules.collisions = false;
            level.intents.clear();
            for (Stage& stage : level.stages) {
                stage = {.goal = stage.goal};
            }
            Level excerpt = excerptOfPrefab(level.prefabs[0], {});
            excerpt.rules.collisions = false;
            turnExcerpt(excerpt, {Axis::Y, turnOf(run)});
            if (run % 3 > 0) {
                flipExcerpt(excerpt, run % 3 == 1 ? Axis::X : Axis::Z);
            }
            pasteAt(level, excerpt, {100, run % 5, -70});
            QVERIFY2(areAllAlike(level), qPrintable(QString::number(run)));

            const Level first = level;
            editLevel(level, [other = asOnePrefab(random.freePuzzle())](Draft& draft) {
                definePrefab(draft.level, other.prefabs[0]);
            });
            QVERIFY2(!validateLevel(level) && areAllAlike(level), qPrintable(QString::number(run)));
            editLevel(level, [&](Draft& draft) { definePrefab(draft.level, first.prefabs[0]); });
            QVERIFY2(areAllAlike(level), qPrintable(QString::number(run)));
            QCOMPARE(level.blockCount(), first.blockCount());
            geared += gearTrainsOf(level).empty() ? 0 : 1;
        }
        QVERIFY(geared > 5);
    }
};

SIGHTLINE_TEST(PrefabsTest)
#include "PrefabsTest.moc"
