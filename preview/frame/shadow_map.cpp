#include "preview/frame/shadow_map.h"

#include <algorithm>
#include <cmath>

namespace mapkiln {

namespace {

/// In cells: no shadow falls further from what casts it.
constexpr int kReach = 2;

int texelsFor(Size world) {
    constexpr int kMostTexels = 2048;
    return std::clamp(kMostTexels / std::max(world.width, world.height) / 4 * 4, 4, 8);
}

bool casts(int mesh, bool withTrees) {
    const bool isGround = mesh >= number(MeshId::Grass) && mesh <= number(MeshId::RoadCrossing);
    return !isGround && (withTrees || mesh != number(MeshId::Tree));
}

/// Calls `visit` with each screen that a rectangle touches, and how far that copy lies from the true one.
void forEachScreenIn(const Geometry& geometry, const CellRect& rawCells, auto visit) {
    const Screen first = geometry.screenOf(rawCells.origin);
    const Screen last = geometry.screenOf(rawCells.last());
    for (const Cell at : CellRect::spanning({first.column, first.row}, {last.column, last.row})) {
        const Cell raw = geometry.cellsOf({at.x, at.y}).origin;
        if (const std::optional<Cell> corner = geometry.locate(raw)) {
            visit(geometry.screenOf(*corner), raw - *corner);
        }
    }
}

} // namespace

ShadowMap::ShadowMap(const Town& town, const MeshSet& meshes, bool withTrees)
    : texelsToCell_(texelsFor(town.geometry().worldSize())), withTrees_(withTrees),
      heights_({town.geometry().worldSize().width * texelsToCell_,
                town.geometry().worldSize().height * texelsToCell_}) {
    redraw(town, meshes, town.geometry().cells());
}

void ShadowMap::update(const Town& town, const MeshSet& meshes, std::span<const CellRect> changed) {
    const Geometry& geometry = town.geometry();
    for (const CellRect& cells : changed) {
        const CellRect reach = cells.inset(-kReach);
        forEachScreenIn(geometry, reach, [&](Screen touched, Offset shift) {
            redraw(town, meshes,
                   CellRect{Cell{} + (reach.origin - (Cell{} + shift)), reach.size}.within(
                       geometry.cellsOf(touched)));
        });
    }
}

void ShadowMap::redraw(const Town& town, const MeshSet& meshes, const CellRect& cells) {
    const CellRect texels{{cells.origin.x * texelsToCell_, cells.origin.y * texelsToCell_},
                          {cells.size.width * texelsToCell_, cells.size.height * texelsToCell_}};
    for (const Cell texel : texels) {
        heights_[texel] = 0;
    }
    const CellRect casters = cells.inset(-kReach);
    const auto cast = [&](const Mesh& mesh, const Instance& instance, Offset shift) {
        for (std::size_t first = 0; first < mesh.size(); first += 3) {
            std::array<Vector, 3> corners;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const Vector at = instance.place(mesh[first + corner].at());
                corners[corner] = {(at.x + kSunSlant.x * at.z + shift.dx) * texelsToCell_,
                                   (at.y + kSunSlant.y * at.z + shift.dy) * texelsToCell_,
                                   at.z * 255 / kMostHeight};
            }
            drawTriangle(corners, texels);
        }
    };
    forEachScreenIn(town.geometry(), casters, [&](Screen screen, Offset shift) {
        for (int mesh = 0; mesh < kBakedMeshCount; ++mesh) {
            for (const Instance& instance : town.of(screen)[mesh]) {
                if (casts(mesh, withTrees_) &&
                    casters.contains(Cell{instance.x / 256, instance.y / 256} + shift)) {
                    cast(meshes[mesh], instance, shift);
                }
            }
        }
    });
}

void ShadowMap::drawTriangle(std::array<Vector, 3> corners, const CellRect& texels) {
    const auto [a, b, c] = corners;
    const Vector normal = cross(b - a, c - a);
    // A face that the sun does not see lies behind one that it does.
    if (normal.z < 1e-6) {
        return;
    }
    const auto texelOf = [](double x, double y) {
        return Cell{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    };
    const CellRect box = CellRect::spanning(texelOf(std::min({a.x, b.x, c.x}), std::min({a.y, b.y, c.y})),
                                            texelOf(std::max({a.x, b.x, c.x}), std::max({a.y, b.y, c.y})));
    const Vector slope = normal * (-1 / normal.z);
    for (const Cell texel : box.within(texels)) {
        const Vector at{texel.x + 0.5, texel.y + 0.5, 0};
        if (cross(b - a, at - a).z >= 0 && cross(c - b, at - b).z >= 0 && cross(a - c, at - c).z >= 0) {
            const double height = a.z + slope.x * (at.x - a.x) + slope.y * (at.y - a.y);
            heights_[texel] =
                std::max(heights_[texel], static_cast<std::uint8_t>(std::clamp(height, 0.0, 255.0)));
        }
    }
}

} // namespace mapkiln
