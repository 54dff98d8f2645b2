#include "preview/frame/shadow_stamps.h"

#include "bake/art/raster.h"

#include <algorithm>
#include <cmath>

namespace mapkiln {

ShadowStampId ShadowStamps::find(const Town& town, const MeshLibrary& library, Cell cell) {
    std::optional<TownMeshId> mesh;
    std::optional<Instance> caster = settings_.showsTrees() ? town.treeAt(cell) : std::nullopt;
    if (town.groundAt(cell) >= Ground::Building || town.isPainted(cell)) {
        if (const TownInstance placed = town.at(cell, library.town); library.town[placed.mesh].stands()) {
            mesh = placed.mesh;
            caster = placed.instance;
        }
    }
    if (!caster) {
        return ShadowStampId::None;
    }
    caster->x -= cell.x * Town::kCellSide;
    caster->y -= cell.y * Town::kCellSide;
    const Kind kind{mesh,
                    {caster->x, caster->y, caster->height, caster->halfHeight, caster->halfLength,
                     caster->halfWidth, caster->cos, caster->sin}};
    const auto [entry, isNew] = ids_.try_emplace(kind, static_cast<ShadowStampId>(stamps_.size()));
    if (isNew) {
        stamps_.push_back(draw(mesh ? library.town[*mesh].block : library.bodies[BodyMesh::Tree], *caster));
    }
    return entry->second;
}

ShadowStamp ShadowStamps::draw(const Mesh& mesh, const Instance& instance) const {
    const Lighting& lighting = lightingOf(settings_.look);
    const Vector slant = lighting.shadowSlant();
    std::vector<std::array<Vector, 3>> triangles;
    std::vector<Cell> corners;
    for (std::size_t first = 0; first < mesh.size(); first += 3) {
        Triangle triangle = triangleAt(mesh, first);
        for (Vector& corner : triangle.corners) {
            corner = instance.place(corner);
        }
        if (dot(triangle.outward(), lighting.toSun) >= 0) {
            continue;
        }
        for (Vector& at : triangle.corners) {
            at = {(at.x + slant.x * at.z) * texelsPerCell_, (at.y + slant.y * at.z) * texelsPerCell_,
                  at.z * 255 / maxHeight_};
            corners.push_back({static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))});
        }
        triangles.push_back(triangle.corners);
    }
    const CellRect texels = corners.empty() ? CellRect{} : boundsOf(corners);
    Grid<std::uint8_t> heights(texels.size);
    for (const std::array<Vector, 3>& triangle : triangles) {
        rasterise(triangle, texels, [&](Cell texel, double height) {
            std::uint8_t& highest = heights[Cell{} + (texel - texels.origin)];
            highest = std::max(highest, static_cast<std::uint8_t>(std::clamp(height + 0.5, 0.0, 255.0)));
        });
    }
    return {texels, std::move(heights)};
}

} // namespace mapkiln
