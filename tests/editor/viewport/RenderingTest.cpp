#include "pick/Pick.h"
#include "picture/Picture.h"
#include "playtest/PlayScene.h"
#include "support/BuildFree.h"
#include "support/Playing.h"
#include "support/RandomLevel.h"
#include "support/Suite.h"
#include "viewport/Graphics.h"
#include "viewport/Snapshot.h"
#include "viewport/render/SceneRenderer.h"

#include <QOffscreenSurface>

using namespace sightline;
using namespace sightline::test;

namespace {

constexpr Color sky = Color::fromRgb(0x030303);

QRgb colorOf(const Sight& sight) {
    if (sight.kind != Sight::Kind::Block) {
        return sight.kind == Sight::Kind::Sky ? toQColor(sky).rgb() : qRgb(255, 255, 255);
    }
    const auto channel = [&](Axis axis) {
        return (sight.cell[axis] & 63) * 4 + 1 + normalOf(sight.side)[axis];
    };
    return qRgb(channel(Axis::X), channel(Axis::Y), channel(Axis::Z));
}

Vec3 centreOf(Tile tile, Half half) {
    const double third = half == Half::Left ? 1.0 / 3 : 2.0 / 3;
    return {tile.u + third, 1, tile.v + 1 - third};
}

Camera cameraOn(const Vec3& target) {
    Camera camera;
    camera.resize({640, 400});
    camera.frame(std::array{target + Vec3(-9, 0, -9), target + Vec3(9, 0, 9)});
    return camera;
}

QRgb pixelAt(const QImage& image, const Camera& camera, const Vec3& point) {
    const glm::ivec2 pixel(camera.project(point));
    return image.pixel(pixel.x, pixel.y);
}

Scene sceneByCell(const Level& level, const Arrangement& arrangement) {
    Scene scene = sceneOf(level, arrangement);
    scene.colorByCell = true;
    scene.background = sky;
    scene.hasHaze = false;
    return scene;
}

/// The pixels that the walker changes, with the sum of how much.
struct WalkerPixels {
    QRect bounds;
    int count = 0;
    int weight = 0;
};

WalkerPixels walkerPixelsOf(const Game& game, Snapshot& snapshot, const Camera& camera) {
    const QImage with = snapshot.take(PlayScene().of(game, camera), camera);
    const QImage without = snapshot.take(sceneOf(game.level(), game.state().arrangement), camera);
    WalkerPixels pixels;
    for (int y = 0; y < with.height(); ++y) {
        for (int x = 0; x < with.width(); ++x) {
            if (const int change = std::abs(qGray(with.pixel(x, y)) - qGray(without.pixel(x, y)));
                change > 8) {
                pixels.bounds |= QRect(x, y, 1, 1);
                ++pixels.count;
                pixels.weight += change;
            }
        }
    }
    return pixels;
}

} // namespace

class RenderingTest : public QObject {
    Q_OBJECT

private slots:
    void viewportShowsWhatTheRulesSee_data() {
        QTest::addColumn<int>("levels");
        QTest::addColumn<int>("shift");
        QTest::newRow("near the origin") << 48 << 0;
        QTest::newRow("far from it") << 36 << 30'000;
    }

    void viewportShowsWhatTheRulesSee() {
        QFETCH(const int, levels);
        QFETCH(const int, shift);
        RandomLevels random(7, {.cuts = false});
        Snapshot snapshot;
        const Camera camera = cameraOn({shift, 1, 0});
        std::map<std::size_t, int> blocksByBounces;
        for (int run = 0; run < levels; ++run) {
            const Level level = random.level();
            Arrangement arrangement = random.arrangement(level);
            for (Placement& placement : arrangement) {
                placement.at.x += shift;
            }
            const QImage image = snapshot.take(sceneByCell(level, arrangement), camera);
            QCOMPARE(image.size(), QSize(640, 400));

            const Picture picture(level, arrangement);
            for (int index = 0; index < 18 * 18; ++index) {
                const Tile tile{shift + index / 18 - 9, index % 18 - 9};
                for (const Half half : bothHalves) {
                    const Sight sight = picture.at(tile, half);
                    const QRgb shown = pixelAt(image, camera, centreOf(tile, half));
                    QVERIFY2(shown == colorOf(sight),
                             qPrintable(QString::asprintf("level %d, tile (%d, %d): %08x for %08x", run,
                                                          tile.u, tile.v, shown, colorOf(sight))));
                    blocksByBounces[picture.mirrorsOnTheWay(tile, half).size()] +=
                        sight.kind == Sight::Kind::Block ? 1 : 0;
                }
            }
        }
        QVERIFY(blocksByBounces[1] > 100);
        QVERIFY(blocksByBounces[2] > 10);
    }

    void blocksDrawnAsCopiesLookAsMeshedOnes() {
        // A piece for each row has too few blocks for copies.
        Level whole = groundLevel({});
        whole.materials.push_back({.id = "brass", .color = Color::fromRgb(0xffe21f)});
        whole.add(mirrorOf("glass", {0, 0, -1}, Axis::Z, 14, 5));
        Level inRows = whole;
        for (int x = 0; x < 14; ++x) {
            Piece row = pieceOf("row" + std::to_string(x), {});
            CellBox{{x, 0, 0}, {x, 0, 13}}.forEach([&](Cell cell) {
                const Block block{
                    .at = cell, .form = ballForm, .material = static_cast<MaterialIndex>(cell.z % 2)};
                row.blocks.insert(block);
                whole.pieces[0].blocks.insert(block);
            });
            inRows.add(row);
        }
        Camera camera = cameraOn({7, 1, 3});
        camera.zoom(2, camera.size() / 2.0);
        const auto imageOf = [&](const Level& level) {
            return Snapshot().take(sceneOf(level, openingArrangement(level)), camera);
        };
        const QImage copies = imageOf(whole);
        const QImage meshed = imageOf(inRows);
        int differing = 0;
        for (int y = 0; y < copies.height(); ++y) {
            for (int x = 0; x < copies.width(); ++x) {
                differing += std::abs(qBlue(copies.pixel(x, y)) - qBlue(meshed.pixel(x, y))) > 8 ? 1 : 0;
            }
        }
        QVERIFY2(differing < 300, qPrintable(QString::number(differing)));
    }

    void rehearsalsLeaveThePictureAlone() {
        QOffscreenSurface surface;
        surface.setFormat(viewportFormat().value());
        surface.create();
        SceneRenderer renderer(surface);
        const Scene scene = sceneOf(bridgeLevel(), openingArrangement(bridgeLevel()));
        const QImage before = renderer.capture(scene, cameraOn({}));
        QVERIFY(renderer.rehearse());
        while (renderer.rehearse()) {
        }
        QCOMPARE(renderer.capture(scene, cameraOn({})), before);
    }

    void turnedViewShowsWhatTheRulesSee() {
        RandomLevels random(8, {.cuts = false, .unseen = false});
        Snapshot snapshot;
        int reflected = 0;
        for (int run = 0; run < 24; ++run) {
            const Level level = random.level();
            const Arrangement arrangement = random.arrangement(level);
            const Turn view = turnOf(1 + run % 3);
            const Mat4 toWorld = matrixOf(turnOfView(view).inverse());
            Camera camera = cameraOn({0, 1, 0});
            camera.setViewTurn(view);
            const QImage image = snapshot.take(sceneByCell(level, arrangement), camera);
            const Picture picture(level, arrangement, nullptr, view);
            for (int index = 0; index < 2 * 14 * 14; ++index) {
                const Tile tile{index / 28 - 7, index / 2 % 14 - 7};
                const Half half = bothHalves[static_cast<std::size_t>(index % 2)];
                Sight sight = picture.at(tile, half);
                sight.cell = turnOfView(view).inverse()(sight.cell);
                sight.side = turnOfView(view).inverse()(sight.side);
                QCOMPARE(pixelAt(image, camera, transformPoint(toWorld, centreOf(tile, half))),
                         colorOf(sight));
                reflected += sight.kind == Sight::Kind::Block && sight.reflection != Reflection() ? 1 : 0;
            }
        }
        QVERIFY(reflected > 30);
    }

    void everyWedgeIsDrawnWhereItIsPicked() {
        Snapshot snapshot;
        Camera camera = cameraOn(Vec3(1.0));
        camera.zoom(4, camera.size() / 2.0);
        for (int index = 0; index < 3 * 12; ++index) {
            Level level = groundLevel({});
            level.pieces[0].blocks.insert(
                {.size = 2,
                 .form = BlockForm::wedge(BlockForm::wedgeKinds[static_cast<std::size_t>(index / 12)],
                                          static_cast<Edge>(index % 12))});
            camera.setViewTurn(turnOf(index));
            const QImage image = snapshot.take(sceneByCell(level, openingArrangement(level)), camera);
            int covered = 0;
            int wrong = 0;
            for (int pixel = 0; pixel < 640 * 400; pixel += 37) {
                const glm::ivec2 at(pixel % 640, pixel / 640);
                const bool isDrawn = image.pixel(at.x, at.y) != toQColor(sky).rgb();
                covered += isDrawn ? 1 : 0;
                wrong +=
                    isDrawn !=
                            pick(level, openingArrangement(level), camera.rayAt(Vec2(at) + 0.5)).has_value()
                        ? 1
                        : 0;
            }
            QVERIFY2(covered > 100 && wrong <= covered / 50, qPrintable(QString::number(index)));
        }
    }

    void walkerIsASilhouetteBehindAWallAndShowsInAMirror() {
        Snapshot snapshot;
        Camera camera = cameraOn(Vec3(0.0));
        camera.zoom(2, camera.size() / 2.0);
        Level level = freeLevel({single({}), single({90, 0, 0})});
        const WalkerPixels inTheOpen = walkerPixelsOf(Game(level), snapshot, camera);
        Level walled = level;
        walled.add(pieceOf("wall", {{{0, 0, 2}, {5, 6, 2}}}));
        const WalkerPixels hidden = walkerPixelsOf(Game(walled), snapshot, camera);
        QVERIFY(hidden.count > inTheOpen.count / 2 &&
                inTheOpen.bounds.adjusted(-2, -2, 2, 2).contains(hidden.bounds));
        level.add(mirrorOf("glass", {-5, -5, -1}, Axis::Z, 12, 12));
        QVERIFY(walkerPixelsOf(Game(level), snapshot, camera).count > inTheOpen.count * 3 / 2);
    }

    void walkerLooksTheSameOverASeamAsOnARealWalkway() {
        Snapshot snapshot;
        Camera camera = cameraOn(Vec3(0.0));
        camera.zoom(2, camera.size() / 2.0);
        const CellBox near{{-3, 0, 0}, {}};
        const CellBox aside = single({90, 0, 0});
        Game real(freeLevel({near, {{1, 0, 0}, {3, 0, 0}}, aside}));
        Game seeming(freeLevel({near, {{6, 5, 5}, {8, 5, 5}}, aside}));
        for (Game* game : {&real, &seeming}) {
            game->send(rayAt(topCentreOf({3, 0, 0})));
        }
        for (int frame = 0; frame < 24; ++frame) {
            real.advance(Seconds(0.05));
            seeming.advance(Seconds(0.05));
            if (!real.ring()) {
                const WalkerPixels expected = walkerPixelsOf(real, snapshot, camera);
                const WalkerPixels shown = walkerPixelsOf(seeming, snapshot, camera);
                QVERIFY((shown.bounds.center() - expected.bounds.center()).manhattanLength() <= 2);
                QVERIFY(std::abs(shown.weight - expected.weight) < expected.weight / 10);
            }
        }
    }

    void freeLevelDrawsAnUnseenSideOnlyWhereNothingIsBehindIt() {
        Level level = groundLevel({single({-4, -5, -4})});
        level.pieces[0].blocks.insert({.unseen = {Side::PosZ}});
        const Camera camera = cameraOn(Vec3(0.0));
        const auto colorsOfTheSide = [&] {
            const QImage image = Snapshot().take(sceneByCell(level, openingArrangement(level)), camera);
            return std::pair(pixelAt(image, camera, {0.25, 0.75, 1}),
                             pixelAt(image, camera, {0.75, 0.25, 1}));
        };
        const auto [hole, behind] = colorsOfTheSide();
        QVERIFY(hole == toQColor(sky).rgb() && behind != hole);
        level.rules.walking = Walking::Free;
        QCOMPARE(colorsOfTheSide(), std::pair(colorOf({Sight::Kind::Block, 0, {}, Side::PosZ}), behind));
    }

    void editedBigLevelLooksAsIfDrawnAfresh() {
        RandomLevels random(3);
        Level level = groundLevel({{{-20, -1, -20}, {19, -1, 19}}});
        level.add(mirrorOf("glass", {-8, 0, -6}, Axis::Z, 12, 6));
        const Camera camera = cameraOn(Vec3(0.0));
        Snapshot following;
        for (int round = 0; round < 4; ++round) {
            for (int edit = 0; edit < 20; ++edit) {
                if (const Block block = random.block(5); !level.pieces[0].blocks.insert(block)) {
                    level.pieces[0].blocks.erase(block.at);
                }
            }
            const Scene scene = sceneOf(level, openingArrangement(level));
            QCOMPARE(following.take(scene, camera), Snapshot().take(scene, camera));
        }
    }

    void editDuringALongMeshingLosesNoRegion() {
        Level level = groundLevel({{{-90, -1, -90}, {89, -1, 89}}});
        Camera camera = cameraOn(Vec3(0.0));
        camera.zoom(0.05, camera.size() / 2.0);
        QOffscreenSurface surface;
        surface.setFormat(viewportFormat().value());
        surface.create();
        SceneRenderer interrupted(surface);
        QCOMPARE(interrupted.prepare(sceneOf(level, openingArrangement(level)), camera), Readiness::Meshing);
        level.pieces[0].blocks.insert({.at = {0, 0, 0}, .size = 4});
        const Scene scene = sceneOf(level, openingArrangement(level));
        QCOMPARE(interrupted.capture(scene, camera), Snapshot().take(scene, camera));
    }

    void blocksOutOfViewStillShowInAMirror() {
        Level level = groundLevel({single({0, 0, 200}), single({400, 0, 400})});
        level.add(mirrorOf("glass", {90, 90, 0}, Axis::Z, 300, 300));
        const Camera camera = cameraOn({0, 0, -200});
        const QImage image = Snapshot().take(sceneOf(level, openingArrangement(level)), camera);
        QCOMPARE(pixelAt(image, camera, {0.5, 1, -200.5}), toQColor(level.materials[0].color).rgb());
    }

    void airAndGlowBetrayNoDepth() {
        const auto pictureWithSecondHalfAt = [](int depth) {
            Level level = groundLevel(
                {{{0, 0, 0}, {2, 0, 0}}, {Cell{3, 0, 0} + diagonal(depth), Cell{6, 0, 0} + diagonal(depth)}});
            level.materials[0].glow = 0.3;
            level.look = {.left = Color::fromRgb(0xff8080),
                          .mist = Mist{Color::fromRgb(0x2040ff), 1, -4},
                          .water = Water{Color::fromRgb(0x104010), -2.2}};
            return Snapshot().take(sceneOf(level, openingArrangement(level)), cameraOn({3, 0, 0}));
        };
        const QImage joined = pictureWithSecondHalfAt(0);
        const QImage apart = pictureWithSecondHalfAt(5);
        int unlike = 0;
        for (int y = 0; y < joined.height(); ++y) {
            for (int x = 0; x < joined.width(); ++x) {
                unlike += std::abs(qGray(joined.pixel(x, y)) - qGray(apart.pixel(x, y))) > 2 ? 1 : 0;
            }
        }
        QVERIFY2(unlike < 20, qPrintable(QString::number(unlike)));
        QVERIFY(qBlue(pixelAt(joined, cameraOn({3, 0, 0}), {-4, -2, 4})) > 240);
        QVERIFY(qBlue(joined.pixel(5, joined.height() - 1)) < 128);
    }

    void tintsMultiplyAndGlowTakesNoShade() {
        Level level = groundLevel({{{0, 0, 0}, {2, 2, 2}}});
        level.materials[0].color = Color::fromRgb(0xc8c8c8);
        level.look = {.top = Color::fromRgb(0xff0000),
                      .left = Color::fromRgb(0x00ff00),
                      .right = Color::fromRgb(0x0000ff)};
        const Camera camera = cameraOn({1, 1, 1});
        Snapshot snapshot;
        const QImage tinted = snapshot.take(sceneOf(level, openingArrangement(level)), camera);
        QCOMPARE(pixelAt(tinted, camera, {1.5, 3, 1.5}), qRgb(200, 0, 0));
        QCOMPARE(pixelAt(tinted, camera, {1.5, 1.5, 3}), qRgb(0, 200, 0));
        QCOMPARE(pixelAt(tinted, camera, {3, 1.5, 1.5}), qRgb(0, 0, 200));
        level.materials[0].glow = 1;
        level.background = sky;
        const QImage lit = snapshot.take(sceneOf(level, openingArrangement(level)), camera);
        QVERIFY(qRed(pixelAt(lit, camera, {3, 1.5, 1.5})) >= 200);
        QVERIFY(qGray(pixelAt(lit, camera, {3.3, 1.5, 0})) > qGray(pixelAt(lit, camera, {6, 3, 0})) + 20);
    }

    void propsMoveWithTheirPieceAndAreReflected() {
        Level level;
        level.materials.push_back({"red", Color::fromRgb(0xff0000)});
        const Handle raft = level.add(sliding(pieceOf("raft", {single({})}, {0, 0, 3}), {}, {2, 0, 0}));
        addFixture(level, raft, {.id = "dome", .kind = Prop{.model = "dome", .material = 1, .accent = 1}});
        level.add(mirrorOf("glass", {-2, -2, 0}, Axis::Z, 12, 9));
        Arrangement slid = openingArrangement(level);
        slid[0].place.offset = {2, 0, 0};
        const Camera camera = cameraOn({2, 0, 0});
        const QImage image = Snapshot().take(sceneOf(level, slid), camera);
        const auto isRedAt = [&](const Vec3& point) { return qGreen(pixelAt(image, camera, point)) < 60; };
        QVERIFY(isRedAt({2.5, 1.3, 3.5}) && isRedAt({2.5, 1.3, -3.5}) && !isRedAt({0.5, 1.3, 3.5}));
    }

    void topKeepsItsColourAndWallsAreShadedApart() {
        Level level;
        level.materials[0].color = Color::fromRgb(0x54c8ff);
        level.add(pieceOf("cube", {single({})}));
        const Camera camera = cameraOn(Vec3(0.0));
        const QImage image = Snapshot().take(sceneOf(level, openingArrangement(level)), camera);
        const QRgb top = pixelAt(image, camera, {0.5, 1, 0.5});
        const QRgb left = pixelAt(image, camera, {0.5, 0.5, 1});
        const QRgb right = pixelAt(image, camera, {1, 0.5, 0.5});
        QCOMPARE(top, qRgb(0x54, 0xc8, 0xff));
        QVERIFY(qGray(left) < qGray(top) - 15);
        QVERIFY(qGray(right) < qGray(left) - 15);
    }

    void chiselledPieceIsReflectedInMidDrag() {
        Level level;
        Piece ball = sliding(pieceOf("ball", {}), {}, {4, 0, 0});
        ball.blocks.insert({.at = {0, 0, 2}, .size = 2, .form = ballForm});
        level.add(ball);
        level.add(mirrorOf("glass", {-4, -4, 0}, Axis::Z, 20, 20));
        const Camera camera = cameraOn(Vec3(0.0));
        const QImage image =
            Snapshot().take(sceneOf(level, openingArrangement(level), LooseMover{0, {{1.5, 0, 0}}}), camera);
        const auto showsBlock = [&](const Vec3& point) {
            const QRgb pixel = pixelAt(image, camera, point);
            return qRed(pixel) > qBlue(pixel) - 15; // The block is warm, and sky and glass are blue.
        };
        const Vec3 imageCentre(2.5, 1, -3);
        QVERIFY(showsBlock(imageCentre + camera.right() * 0.85));
        QVERIFY(showsBlock(imageCentre - camera.right() * 0.85));
        QVERIFY(!showsBlock(imageCentre + camera.right() * 1.15));
        QVERIFY(!showsBlock(imageCentre - camera.right() * 1.15));
    }

    void labelsShowAnyScriptAlsoOnceTheAtlasHasOverflowed() {
        Snapshot snapshot;
        Camera camera;
        camera.resize({200, 60});
        const auto pictureOf = [&](const QString& words) {
            Scene scene = sceneOf({}, {});
            Overlay overlay(Overlay::Depth::OnTop);
            overlay.label(words, camera.target(), Qt::black);
            scene.add(std::move(overlay));
            return snapshot.take(scene, camera);
        };
        // The words of each pair have the same letters, so only those can tell them apart.
        const QImage first = pictureOf("мост");
        for (const auto& [one, other] : {std::pair("мост", "томс"), {"γέφυρα", "αρυφέγ"}, {"جسر", "رسج"}}) {
            QVERIFY2(pictureOf(one) != pictureOf(other), one);
        }
        for (char16_t letter = 0x100; letter < 0x500; ++letter) {
            shapedText(QChar(letter));
        }
        QCOMPARE(pictureOf("мост"), first);
    }
};

SIGHTLINE_TEST(RenderingTest)
#include "RenderingTest.moc"
