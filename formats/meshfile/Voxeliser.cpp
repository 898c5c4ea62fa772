#include "meshfile/Voxeliser.h"

#include "FormatError.h"
#include "grid/Space.h"
#include "level/Limits.h"
#include "level/Validation.h"

#include <glm/gtx/component_wise.hpp>
#include <unordered_map>

namespace sightline {
namespace {

/// How far a point is taken into the mesh, so that a face on a grid plane fills the cell behind it.
constexpr double inset = 1e-3;

void limitCells(std::size_t count) {
    if (const Refusal refusal = validateCount(Counted::Cells, count)) {
        throw MeshTooLarge(QString::fromStdString(*refusal) + "; choose a lower height");
    }
}

/// Takes the mesh's points into cells.
struct Fit {
    glm::dmat3 turn{1.0};
    Vec3 lowest{0.0};
    double scale = 1;
    CellBox box;
    bool isInsideOut = false;

    Vec3 operator()(const Vec3& point) const { return (turn * point - lowest) * scale; }
};

Fit fitOf(const std::vector<ColoredTriangle>& triangles, const Voxelising& how) {
    Fit fit{.turn = how.isZUp ? glm::dmat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0}) : glm::dmat3(1.0),
            .lowest = Vec3(HUGE_VAL)};
    Vec3 highest(-HUGE_VAL);
    double volume = 0;
    const Vec3 origin = triangles.front().corners[0];
    for (const auto& [corners, colors] : triangles) {
        for (const Vec3 corner : corners) {
            fit.lowest = glm::min(fit.lowest, fit.turn * corner);
            highest = glm::max(highest, fit.turn * corner);
        }
        volume += glm::determinant(
            glm::dmat3(Vec3(corners[0]) - origin, Vec3(corners[1]) - origin, Vec3(corners[2]) - origin));
    }
    const Vec3 size = highest - fit.lowest;
    if (!std::isfinite(volume) || glm::compMax(size) <= 0) {
        throw FormatError("the mesh has no size, or has a point that is not a number");
    }
    fit.isInsideOut = volume < 0;
    fit.scale = how.height / (size.y > glm::compMax(size) * 1e-6 ? size.y : glm::compMax(size));
    const Vec3 cells = glm::max(glm::ceil(size * fit.scale - inset), 1.0);
    if (glm::compMax(cells) > limits::coordinate || glm::compMul(cells + 2.0) > 3e8) {
        throw MeshTooLarge(QString("at a height of %1 the mesh would span %2 by %3 cells, which is too many; "
                                   "choose a lower height")
                               .arg(how.height)
                               .arg(cells.x, 0, 'f', 0)
                               .arg(cells.z, 0, 'f', 0));
    }
    fit.box.max = cellAt(cells - 1.0);
    return fit;
}

/// A triangle in cells.
struct Face {
    glm::dmat3 corners;
    glm::dmat3 colors;
    Vec3 normal; ///< Zero if it has no area.
};

/// The cells that the surface passes through.
class Shell {
public:
    explicit Shell(const Fit& fit) : fit_(fit) {}

    const std::unordered_map<Cell, Color>& cells() const { return cells_; }

    Face faceOf(const ColoredTriangle& triangle) const {
        const auto& [corners, colors] = triangle;
        Face face{{fit_(corners[0]), fit_(corners[1]), fit_(corners[2])},
                  {Vec3(colors[0]), Vec3(colors[1]), Vec3(colors[2])},
                  Vec3(0.0)};
        const Vec3 across = glm::cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]);
        if (glm::length(across) > 0) {
            face.normal = glm::normalize(fit_.isInsideOut ? -across : across);
        }
        return face;
    }

    /// Fills a cell wherever the face crosses a line through the cells' centres. So no step from one cell to
    /// the next gets through the surface, and the shell is no thicker than that needs.
    void addCrossings(const Face& face, Axis axis) {
        const auto flat = [&](int corner) {
            return glm::dvec2(face.corners[corner][indexOf(nextAxis(axis, 1))],
                              face.corners[corner][indexOf(nextAxis(axis, 2))]) -
                   0.5;
        };
        const glm::dmat2 edges(flat(1) - flat(0), flat(2) - flat(0));
        if (std::abs(glm::determinant(edges)) < 1e-12) {
            return;
        }
        const glm::dmat2 toWeights = glm::inverse(edges);
        const glm::ivec2 low(glm::ceil(glm::min(flat(0), glm::min(flat(1), flat(2))) - 1e-9));
        const glm::ivec2 high(glm::floor(glm::max(flat(0), glm::max(flat(1), flat(2))) + 1e-9));
        for (int u = low.x; u <= high.x; ++u) {
            for (int v = low.y; v <= high.y; ++v) {
                const glm::dvec2 along = toWeights * (glm::dvec2(u, v) - flat(0));
                if (const Vec3 weights(1 - along.x - along.y, along); glm::compMin(weights) > -1e-9) {
                    fill(face, weights, cellOf(face, weights));
                }
            }
        }
    }

    /// A pole or a wire may slip between all the lines. Its edges are followed where no cell is near.
    void addThinParts(const Face& face) {
        const glm::dmat3 ends(1.0);
        for (int edge = 0; edge < 3; ++edge) {
            const int steps =
                1 + static_cast<int>(2 * glm::distance(face.corners[edge], face.corners[(edge + 1) % 3]));
            const auto weightsAt = [&](int step) {
                return glm::mix(ends[edge], ends[(edge + 1) % 3],
                                std::clamp(step, 0, steps) / static_cast<double>(steps));
            };
            for (int step = 0; step <= steps; ++step) {
                if (!isNearAFilledCell(cellOf(face, weightsAt(step)))) {
                    // A little more of the edge, which joins the part to the rest.
                    for (int near = step - 2; near <= step + 2; ++near) {
                        thin_.try_emplace(cellOf(face, weightsAt(near)), colorOf(face, weightsAt(near)));
                    }
                    limitCells(thin_.size());
                }
            }
        }
    }

    void finish() { cells_.merge(thin_); }

private:
    Cell cellOf(const Face& face, const Vec3& weights) const {
        return fit_.box.clamped(cellAt(face.corners * weights - face.normal * inset));
    }

    static Color colorOf(const Face& face, const Vec3& weights) {
        const auto byte = [](double channel) {
            return static_cast<std::uint8_t>(channel > 0 ? std::lround(std::min(channel, 1.0) * 255) : 0);
        };
        const Vec3 rgb = face.colors * weights;
        return {byte(rgb.r), byte(rgb.g), byte(rgb.b)};
    }

    void fill(const Face& face, const Vec3& weights, Cell cell) {
        if (cells_.try_emplace(cell, colorOf(face, weights)).second) {
            limitCells(cells_.size());
        }
    }

    bool isNearAFilledCell(Cell cell) const {
        bool isNear = cells_.contains(cell);
        if (!isNear) {
            CellBox{cell, cell}.grown(1).forEach(
                [&](Cell near) { isNear = isNear || cells_.contains(near); });
        }
        return isNear;
    }

    const Fit& fit_;
    std::unordered_map<Cell, Color> cells_;
    std::unordered_map<Cell, Color> thin_;
};

/// Which cells of a box can be reached from outside it without passing the shell.
class Outside {
public:
    Outside(const CellBox& box, const Shell& shell, const Progress& progress)
        : box_(box.grown(1)), isReached_(static_cast<std::size_t>(box_.volume())) {
        for (const auto& [cell, color] : shell.cells()) {
            isReached_[indexOf(cell)] = true;
        }
        std::size_t reached = 0;
        for (std::vector<Cell> front{box_.min}; !front.empty(); front = beyond(front)) {
            progress.report(reached += front.size(), isReached_.size());
        }
    }

    bool encloses(Cell cell) const { return !isReached_[indexOf(cell)]; }

private:
    std::size_t indexOf(Cell cell) const {
        const Offset at = cell - box_.min;
        return static_cast<std::size_t>(
            (std::int64_t{at.x} * box_.extent(Axis::Y) + at.y) * box_.extent(Axis::Z) + at.z);
    }

    std::vector<Cell> beyond(const std::vector<Cell>& front) {
        std::vector<Cell> next;
        for (const Cell cell : front) {
            for (const Side side : allSides) {
                if (const Cell near = cell + normalOf(side); box_.contains(near) && encloses(near)) {
                    isReached_[indexOf(near)] = true;
                    next.push_back(near);
                }
            }
        }
        return next;
    }

    CellBox box_;
    std::vector<bool> isReached_;
};

} // namespace

std::vector<ColoredCell> voxelise(const std::vector<ColoredTriangle>& triangles, const Voxelising& how,
                                  const Progress& progress) {
    if (triangles.empty()) {
        throw FormatError("the mesh has no faces");
    }
    const Fit fit = fitOf(triangles, how);
    Shell shell(fit);
    const auto forEachFace = [&](const Progress& step, const auto& visit) {
        for (std::size_t index = 0; index < triangles.size(); ++index) {
            step.report(index, triangles.size());
            visit(shell.faceOf(triangles[index]));
        }
    };
    // Tops come first, as their colours show most.
    forEachFace(progress.part(0, 0.2), [&](const Face& face) { shell.addCrossings(face, Axis::Y); });
    forEachFace(progress.part(0.2, 0.5), [&](const Face& face) {
        shell.addCrossings(face, Axis::X);
        shell.addCrossings(face, Axis::Z);
    });
    forEachFace(progress.part(0.5, 0.7), [&](const Face& face) { shell.addThinParts(face); });
    shell.finish();

    std::vector<ColoredCell> cells;
    for (const auto& [cell, color] : shell.cells()) {
        cells.push_back({cell, color});
    }
    if (!how.isHollow) {
        const Outside outside(fit.box, shell, progress.part(0.7, 1));
        for (const auto& [top, color] : shell.cells()) {
            for (Cell cell = top - along(Axis::Y); outside.encloses(cell); --cell.y) {
                cells.push_back({cell, color});
            }
            limitCells(cells.size());
        }
    }
    std::ranges::sort(cells, {}, &ColoredCell::cell);
    return cells;
}

} // namespace sightline
