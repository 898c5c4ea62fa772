#include "meshfile/MeshImport.h"

#include "FormatError.h"
#include "Palette.h"
#include "meshfile/ReadingApart.h"
#include "meshfile/Voxeliser.h"
#include "text/ColorText.h"

namespace sightline {

ReadResult importMesh(const QByteArray& bytes, const QString& extension, const ReadOptions& options) {
    if (!options.voxelising) {
        throw VoxelisingNeeded();
    }
    const Triangles triangles = readMeshApart(bytes, extension, options);
    const std::vector<ColoredCell> cells =
        voxelise(triangles.list, *options.voxelising, options.progress.part(0.2, 0.8));

    std::map<std::uint32_t, std::size_t> cellCounts;
    for (const ColoredCell& cell : cells) {
        ++cellCounts[cell.color.rgb()];
    }
    Palette palette{};
    const auto indices = indexColors(cellCounts, palette);

    ReadResult result;
    result.level.materials.clear();
    Piece piece;
    piece.id = options.baseName.isEmpty() ? "model" : options.baseName.toStdString();
    std::map<std::uint32_t, MaterialIndex> materials;
    const Progress building = options.progress.part(0.8, 1);
    for (const auto& [cell, own] : cells) {
        building.report(piece.blocks.blockCount(), cells.size());
        const Color color = palette[indices.at(own.rgb())];
        const auto [entry, isNew] =
            materials.try_emplace(color.rgb(), static_cast<MaterialIndex>(materials.size()));
        if (isNew) {
            result.level.materials.push_back({hexOf(color), color});
        }
        piece.blocks.insert({.at = cell, .material = entry->second});
    }
    result.level.add(std::move(piece));
    if (cellCounts.size() > materials.size()) {
        result.warnings << QString("the mesh's %1 colours are reduced to %2")
                               .arg(cellCounts.size())
                               .arg(materials.size());
    }
    if (triangles.losses.hasMissedMaterials) {
        result.warnings << "the MTL file that it names is missing, and with it the colours";
    }
    if (triangles.losses.hadTextures) {
        result.warnings << "textures are not read: colours come from materials and vertices";
    }
    return result;
}

} // namespace sightline
