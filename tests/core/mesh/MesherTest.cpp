#include "mesh/Mesher.h"
#include "mesh/RegionMeshes.h"
#include "mesh/RepeatedShapes.h"
#include "support/MeshChecks.h"
#include "support/RandomBlocks.h"
#include "support/Suite.h"

#include <map>
#include <numbers>

using namespace sightline;
using test::areaOf;
using test::isClosed;
using test::pick;
using test::volumeOf;

namespace {

BlockStore storeOf(std::initializer_list<Block> list) {
    BlockStore blocks;
    for (const Block& block : list) {
        blocks.insert(block);
    }
    return blocks;
}

BlockStore cubesIn(const CellBox& box) {
    BlockStore blocks;
    box.forEach([&](Cell cell) { blocks.insert({.at = cell}); });
    return blocks;
}

bool isClose(double a, double b) {
    return std::abs(a - b) < 1e-3;
}

/// Closed, without a bad triangle, and as large as its blocks together.
bool meshesSoundly(const BlockStore& blocks, int segments = defaultCurveSegments) {
    double volume = 0;
    blocks.forEachBlock([&](const Block& block) { volume += volumeOf(test::meshBlock(block, segments)); });
    const Mesh mesh = meshPiece(blocks, segments);
    return isClosed(mesh) && test::hasSoundTriangles(mesh) && isClose(volumeOf(mesh), volume);
}

Mesh meshOfRegion(const BlockStore& blocks, Cell lowest) {
    return meshRegion(blocks, boxOfRegion(lowest), RegionCurves::of(blocks, lowest).segmentsAt(1));
}

} // namespace

class MesherTest : public QObject {
    Q_OBJECT

private slots:
    void nothingGivesNoParts() { QCOMPARE(meshPiece({}), Mesh{}); }

    void boxOfCubesMergesIntoTwelveTriangles() {
        const Mesh mesh = meshPiece(cubesIn({{-9, -2, 3}, {40, 2, 12}}));
        QCOMPARE(test::triangleCountOf(mesh), 12U);
        QCOMPARE(mesh.parts.at(0).vertices.size(), 24U);
        QCOMPARE(volumeOf(mesh), 2500.0);
    }

    void materialsKeepTheirOwnFaces() {
        const Mesh mesh =
            meshPiece(storeOf({{.at = {0, 0, 0}, .material = 7}, {.at = {1, 0, 0}, .material = 2}}));
        QCOMPARE(mesh.parts.size(), 2U);
        QCOMPARE(mesh.parts[0].material, 2);
        QCOMPARE(mesh.parts[1].material, 7);
        QCOMPARE(areaOf(mesh), 10.0);
        QVERIFY(isClosed(mesh));
    }

    void buriedMaterialGetsNoPart() {
        BlockStore blocks = cubesIn({{0, 0, 0}, {2, 2, 2}});
        blocks.erase({1, 1, 1});
        blocks.insert({.at = {1, 1, 1}, .material = 1});
        QCOMPARE(meshPiece(blocks).parts.size(), 1U);
    }

    void columnOnCubeHidesItsFootAndWhatItStandsOn() {
        const Block column{.at = {0, 2, 0}, .size = 2, .form = columnForm};
        const BlockStore blocks = storeOf({{.size = 2}, column});
        const double footArea = 8 * std::sin(std::numbers::pi / 8);
        QVERIFY(meshesSoundly(blocks));
        QVERIFY(isClose(areaOf(meshPiece(blocks)), 24 + areaOf(test::meshBlock(column)) - 2 * footArea));
    }

    void columnsOfAnySizesMeetAtAnyOffset() {
        for (const int lower : blockSizes) {
            for (const int upper : blockSizes) {
                CellBox{{1 - upper, lower, 1 - upper}, {lower - 1, lower, lower - 1}}.forEach([&](Cell at) {
                    QVERIFY(meshesSoundly(storeOf({{.size = lower, .form = columnForm},
                                                   {.at = at, .size = upper, .form = columnForm}})));
                });
            }
        }
    }

    void blockWithUnseenSideLacksItAndCoversNothing() {
        const Block open{.at = {1, 0, 0}, .unseen = {Side::PosZ}};
        QCOMPARE(areaOf(meshPiece(storeOf({{}, open}))), 11.0);
        QCOMPARE(std::ranges::count(test::meshBlock(open).parts.at(0).vertices, glm::vec3(0, 0, 1),
                                    &Vertex::normal),
                 0);
    }

    void farCornerOfTheWorldIsStillClosed() {
        const Cell far{31'990, -31'990, 31'990};
        QVERIFY(isClosed(meshPiece(storeOf({{.at = far, .size = 4, .form = columnForm},
                                            {.at = far + Offset{3, 4, 0}, .size = 2, .form = columnForm}}))));
    }

    void anyPieceIsClosedAndHasTheVolumeOfItsBlocks() {
        test::checkProperty(150, [] {
            const BlockStore blocks = test::randomBlocks(pick(1, 3), 60);
            const int segments = pick(1, 5);
            RC_ASSERT(meshesSoundly(blocks, segments));
        });
    }

    void cubesShowExactlyTheSidesThatFaceEmptyCells() {
        test::checkProperty(60, [] {
            BlockStore blocks;
            CellBox{{-5, -1, -5}, {4, 0, 4}}.forEach([&](Cell cell) {
                if (const int choice = pick(0, 5); choice > 1) {
                    blocks.insert({.at = cell, .material = static_cast<MaterialIndex>(choice / 5)});
                }
            });
            double exposed = 0;
            blocks.forEachCell([&](Cell cell) {
                for (const Side side : allSides) {
                    exposed += blocks.isFilled(cell + normalOf(side)) ? 0 : 1;
                }
            });
            const Mesh mesh = meshPiece(blocks);
            RC_ASSERT(areaOf(mesh) == exposed);
            RC_ASSERT(isClosed(mesh) && test::hasSoundTriangles(mesh));
        });
    }

    void regionsTogetherGiveTheWholeSurfaceOnce() {
        test::checkProperty(30, [] {
            const BlockStore blocks = test::randomBlocks(3, 60);
            double area = 0;
            double volume = 0;
            for (const Cell region : regionsToRemesh({}, blocks)) {
                const Mesh mesh = meshOfRegion(blocks, region);
                area += areaOf(mesh);
                volume += volumeOf(mesh);
            }
            const Mesh whole = meshPiece(blocks);
            RC_ASSERT(isClose(area, areaOf(whole)) && isClose(volume, volumeOf(whole)));
        });
    }

    void regionFullOfBallsGetsCoarserCurves() {
        const auto trianglesPerBall = [](int side) {
            BlockStore balls;
            CellBox{{}, Cell{} + diagonal(side - 1)}.forEach(
                [&](Cell cell) { balls.insert({.at = cell, .form = ballForm}); });
            return test::triangleCountOf(meshOfRegion(balls, {})) / balls.blockCount();
        };
        QCOMPARE(trianglesPerBall(3), test::triangleCountOf(test::meshBlock({.form = ballForm})));
        QCOMPARE(trianglesPerBall(17), test::triangleCountOf(test::meshBlock({.form = ballForm}, 1)));
    }

    void repeatedShapesAndTheRestEncloseWhatTheWholeMeshDoes() {
        BlockStore blocks;
        CellBox{{}, {15, 1, 15}}.forEach([&](Cell cell) {
            blocks.insert({.at = cell,
                           .form = cell.y == 0  ? BlockForm()
                                   : cell.x > 0 ? BlockForm::chiselled(columnCuts)
                                                : ballForm});
        });
        const RegionParts parts = partsOfRegion(blocks, {});
        QCOMPARE(parts.repeated.size(), 1U);
        QCOMPARE(parts.repeated[0].blocks.size(), 240U);
        QVERIFY(parts.bounds == blocks.bounds());
        const Mesh copy = parts.repeated[0].mesh(RegionCurves::of(blocks, {}).segmentsAt(1));
        QVERIFY(test::isClosed(copy) && test::isClosed(parts.rest));
        QVERIFY(isClose(volumeOf(parts.rest) + 240 * volumeOf(copy), volumeOf(meshOfRegion(blocks, {}))));
    }

    void meshesFollowEditsAsIfMadeAfresh() {
        test::checkProperty(12, [] {
            BlockStore blocks;
            std::map<Cell, Mesh> kept;
            for (int edit = 0; edit < 25; ++edit) {
                const BlockStore before = blocks;
                for (int attempt = test::pick(1, 4); attempt > 0; --attempt) {
                    const Block block = test::randomBlock(6);
                    if (!blocks.insert(block)) {
                        blocks.erase(block.at);
                    }
                }
                for (const Cell region : regionsToRemesh(before, blocks)) {
                    kept[region] = meshOfRegion(blocks, region);
                }
                for (const Cell region : regionsToRemesh({}, blocks)) {
                    RC_ASSERT(kept[region] == meshOfRegion(blocks, region));
                }
            }
        });
    }

    void regionIgnoresBlocksMoreThanFourCellsAway() {
        test::checkProperty(30, [] {
            const CellBox region = boxOf({-1, -1, -1});
            const BlockStore blocks = test::randomBlocks(6, 150);
            BlockStore nearby;
            blocks.forEachBlock([&](const Block& block) {
                if (block.box().intersected(region.grown(4))) {
                    nearby.insert(block);
                }
            });
            RC_ASSERT(meshRegion(nearby, region) == meshRegion(blocks, region));
        });
    }
};

SIGHTLINE_TEST(MesherTest)
#include "MesherTest.moc"
