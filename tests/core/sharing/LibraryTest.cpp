#include "sharing/Library.h"
#include "edit/TypeEdits.h"
#include "study/Progression.h"
#include "support/BuildGame.h"
#include "support/Suite.h"

#include <QTest>

using namespace sightline;
using namespace sightline::test;

namespace {

Level levelWithGem(FieldValues values) {
    Level level = ferryLevel();
    level.types = {gemType()};
    addFixture(level, level.pieces[0].handle, gemOf("pearl", {}, std::move(values)));
    return level;
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aLookBringsItsColoursAndLeavesTheHeights() {
        Level source = ferryLevel();
        source.background = Color::fromRgb(0x102030);
        source.look.mist = Mist{Color::fromRgb(0x405060), 3, 1};
        Library library;
        give(library, source, {});
        Level other = towerLevel();
        other.look.mist = Mist{{}, -7, -9};
        other.look.water = Water{};
        QCOMPARE(sharingOf(other, library, {}), Sharing::Apart);
        take(other, library, {}, "Low Tide");
        QVERIFY(other.background == source.background && other.look.water == Water{});
        QVERIFY(other.look.mist == (Mist{source.look.mist->color, -7, -9}));
        QCOMPARE(sharingOf(other, library, {}), Sharing::Same);
        other.look.top = Color();
        QVERIFY(differingItems(other, library) == std::vector<SharedItem>{{}});
        setOrigin(other, {}, {});
        QVERIFY(differingItems(other, library).empty());
    }

    void aLookNeitherAddsWaterNorForgetsItsColour() {
        Level wet = ferryLevel();
        wet.look.water = Water{Color::fromRgb(0x004080)};
        Level dry = towerLevel();
        Library library;
        give(library, wet, {});
        take(dry, library, {}, "Low Tide");
        QVERIFY(!dry.look.water && sharingOf(dry, library, {}) == Sharing::Same);
        give(library, dry, {});
        Level fresh;
        takeAll(fresh, library, "Low Tide");
        QVERIFY(fresh.look.water.value().color == wet.look.water->color);
    }

    void aPrefabTakesTheNamesThatALevelHasForItsTypes() {
        Level source = levelWithGem({{"opens", "ferry"}});
        makePrefabOf(source, "banks", {"ground", "ferry"});
        Level other = source;
        GameType own = gemType();
        renameLastingly(own, "shell");
        renameLastingly(own.fields[2], "frees");
        defineType(other, own);
        const Level earlier = other;
        editLevel(source, [](Draft& draft) { draft.level.pieces[0].blocks.insert({.at = {0, 9, 0}}); });
        Library library{.types = source.types};
        const SharedItem banks{SharedItem::Kind::Prefab, "banks"};
        give(library, source, banks);
        take(other, library, banks, "Low Tide");
        QVERIFY(other.pieces[0].blocks == source.pieces[0].blocks);
        QCOMPARE(findFixture(other, "pearl")->fixture->kindName(), "shell");
        QVERIFY(valuesOfFixture(other, "pearl") == (FieldValues{{"frees", "ferry"}}));
        restore(other, earlier, banks);
        QVERIFY(other == earlier);
    }

    void aTextStaysOneIfItsNumberIsSpeltOtherwise() {
        GameType type = gemType();
        type.fields[1].kind = TypeField::Kind::Number;
        for (const char* text : {"007", "1.10", "12345678901234567891", "1e3"}) {
            Level level = levelWithGem({{"label", text}});
            defineType(level, type);
            QVERIFY(valuesOfFixture(level, "pearl") == (FieldValues{{"label", text}}));
        }
    }

    void aPrefabIsTheSameInAnyColours() {
        Level source = levelWithGem({});
        makePrefabOf(source, "banks", {"ground"});
        Library library;
        const SharedItem banks{SharedItem::Kind::Prefab, "banks"};
        for (const SharedItem& item : withTheirTypes({banks}, source, library)) {
            give(library, source, item);
        }
        Level other = towerLevel();
        other.materials[0].color = {};
        take(other, library, banks, "Low Tide");
        QCOMPARE(other.types.at(0).from, "Low Tide");
        pasteAt(other, excerptOfPrefab(other.prefabs.at(0), other.types), {0, 40, 0});
        editLevel(other, [](Draft& draft) { draft.level.pieces.back().blocks.insert({.at = {0, 1, 0}}); });
        QCOMPARE(sharingOf(other, library, banks), Sharing::Differing);
        editLevel(other, [](Draft& draft) { draft.level.pieces.back().blocks.erase({0, 1, 0}); });
        QCOMPARE(sharingOf(other, library, banks), Sharing::Same);
    }

    void valuesFollowFieldsThatSwapTheirNamesInAnotherLevel() {
        GameType type = gemType();
        renameLastingly(type, "jewel");
        renameLastingly(type.fields[0], "label");
        renameLastingly(type.fields[1], "worth");
        Level level = levelWithGem({{"worth", 5.0}, {"label", "big"}});
        take(level, {.types = {type}}, {SharedItem::Kind::Type, "gem"}, "Low Tide");
        QCOMPARE(findFixture(level, "pearl")->fixture->kindName(), "jewel");
        QVERIFY(valuesOfFixture(level, "pearl") == (FieldValues{{"label", 5.0}, {"worth", "big"}}));
    }

    void retypingConvertsWhatItCanAndKeepsTheRest() {
        GameType type = gemType();
        type.fields[0] = {.id = "worth", .kind = TypeField::Kind::Text};
        type.fields[1].kind = TypeField::Kind::Number;
        Level level = levelWithGem({{"worth", 100000.0}, {"label", "big"}});
        defineType(level, type);
        QVERIFY(valuesOfFixture(level, "pearl") == (FieldValues{{"worth", "100000"}, {"label", "big"}}));
        QCOMPARE(misfitValuesIn(level), 1U);
        defineType(level, gemType());
        QVERIFY(valuesOfFixture(level, "pearl") == (FieldValues{{"worth", 100000.0}, {"label", "big"}}));
    }

    void aDroppedFieldsValueIsNotTakenForThatOfAnother() {
        GameType type = gemType();
        type.fields.erase(type.fields.begin() + 1);
        renameLastingly(type.fields[0], "label");
        Level level = levelWithGem({{"label", "big"}});
        defineType(level, type);
        QVERIFY(valuesOfFixture(level, "pearl") == (FieldValues{{"label-2", "big"}}));
        QCOMPARE(misfitValuesIn(level), 1U);
        QVERIFY_THROWS_EXCEPTION(EditRefused, removeType(level, "gem"));
    }

    void aLevelIsSteepIfItNeedsSeveralNewMechanics() {
        using enum Skill;
        const std::vector<Lesson> lessons = lessonsOf(std::array{
            Skills{Stairs}, Skills{Stairs, Sliding}, Skills{Sliding, Plates, Doors}, Skills{Plates, Doors}});
        QVERIFY(!lessons[0].isSteep() && !lessons[1].isSteep() && lessons[2].isSteep() &&
                !lessons[3].isSteep());
        QVERIFY(lessons[2].fresh == (Skills{Plates, Doors}));
    }
};

SIGHTLINE_TEST(LibraryTest)
#include "LibraryTest.moc"
