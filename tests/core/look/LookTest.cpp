#include "edit/NewThings.h"
#include "look/LookColors.h"
#include "look/LookEdits.h"
#include "look/Sinking.h"
#include "rules/PlaysAlike.h"
#include "support/BuildFree.h"
#include "support/RandomFreeLevel.h"
#include "support/Suite.h"
#include "view/Air.h"
#include "view/Shading.h"
#include "view/Thumbnail.h"

#include <QTest>

using namespace sightline;
using namespace sightline::test;

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void aLookChangesNoPlayAndForgetsTheOneBefore() {
        RandomFreeLevels random(192);
        QVERIFY(namedLooks().size() >= 12);
        for (const NamedLook& look : namedLooks()) {
            const Level bare = random.freePuzzle();
            Level direct = bare;
            applyLook(direct, look);
            QVERIFY(direct != bare && playsAlike(direct, bare));
            Level second = direct;
            applyLook(second, *findLook("EMBER"));
            applyLook(second, look);
            QCOMPARE(second, direct);
        }
    }

    void airStartsBelowAllThatIsPlayed() {
        Level level = ferryLevel();
        level.add(pieceOf("pier", {{{8, -12, 0}, {8, -1, 0}}}));
        const double goal = AirFrame(level).heightOf(Vec3(9, 1, 1));
        QVERIFY(mistFor(level, {}).top < goal + 0.5 && waterFor(level, {}).height < goal - 0.5);
    }

    void airLeavesRoomForALiftAndForTheTurnedView() {
        const Level plain = ferryLevel();
        Level lifted = plain;
        lifted.pieces[1].slide->range.min.y = -12;
        QVERIFY(waterFor(lifted, {}).height < AirFrame(lifted).heightOf(Vec3(7, -11, 1)));
        Level turning = freeLevel({{{0, 0, 0}, {1, 0, 0}}});
        turning.add(pieceOf("tower", {{{9, -3, 9}, {9, 3, 9}}}));
        const double fixed = lowestInPlayOf(turning, heightsOf(turning));
        turning.rules.view.emplace();
        QVERIFY(lowestInPlayOf(turning, heightsOf(turning)) < fixed - 5);
    }

    void leavesStayGreen() {
        Level level = bridgeLevel();
        level.materials.push_back({"leaf", Color::fromRgb(0x00aa00)});
        addFixture(level, level.pieces[0].handle, {.id = "elm", .kind = Prop{.model = "tree", .accent = 1}});
        applyLook(level, *findLook("Lilac"));
        QCOMPARE(level.materials[1].color, Color::fromRgb(0x00aa00));
    }

    void moversKeepColoursOfTheirOwn() {
        for (const NamedLook& look : namedLooks()) {
            for (const Color color : look.palette) {
                for (const Material& mover : {sliderMaterial(), rotatorMaterial()}) {
                    QVERIFY2(glm::distance(channelsOf(color), channelsOf(mover.color)) > 0.2,
                             std::string(look.name).c_str());
                }
            }
        }
    }

    void eachColourIsSetAloneAndResetToWhatItWas() {
        const Level bare = bridgeLevel();
        for (int index = 0; index < lookColorCount; ++index) {
            const auto which = static_cast<LookColor>(index);
            Level level = bare;
            setColor(level, which, Color::fromRgb(0x123456));
            QCOMPARE(colorIn(level, which), Color::fromRgb(0x123456));
            resetColor(level, which);
            QCOMPARE(level, bare);
        }
    }

    void withoutTintsEachSideKeepsItsShadeInEveryView() {
        for (const double quarters : {0.0, 1.0, 2.5}) {
            for (const Side side : allSides) {
                QVERIFY(shadesOf({}, quarters)[static_cast<std::size_t>(side)] == shadeOf(side));
            }
        }
    }

    void farTowersSinkFurtherAndWhatFloatsStays() {
        Draft draft{groundLevel({{{0, 0, 0}, {0, 3, 0}}, {{-4, 0, -4}, {-4, 3, -4}}, single({5, 3, 0})})};
        QVERIFY_THROWS_EXCEPTION(EditRefused, sinkFeet(draft));
        draft.level.look.mist = Mist{{}, 1, -2};
        draft.level.add(pieceOf("empty", {}));
        sinkFeet(draft);
        const BlockStore& blocks = draft.level.pieces[0].blocks;
        QVERIFY(blocks.isFilled({0, -3, 0}) && !blocks.isFilled({0, -4, 0}));
        QVERIFY(blocks.isFilled({-4, -7, -4}) && !blocks.isFilled({-4, -8, -4}) &&
                !blocks.isFilled({5, 2, 0}));
        const Level once = draft.level;
        sinkFeet(draft);
        QCOMPARE(draft.level, once);
    }

    void sunkenFeetAreNotFramed() {
        const auto pictureWithFeetTo = [](int depth) {
            Level level = groundLevel({{{0, depth, 0}, {1, 5, 1}}});
            level.look.mist = Mist{Color::fromRgb(0x102030), 1, -2};
            return thumbnailOf(level, 24, 24);
        };
        QCOMPARE(pictureWithFeetTo(-10).back(), Color::fromRgb(0x102030));
        const auto deep = pictureWithFeetTo(-40);
        QVERIFY(std::ranges::count(deep, Color::fromRgb(0x102030)) < std::ssize(deep) / 4);
    }
};

SIGHTLINE_TEST(LookTest)
#include "LookTest.moc"
