#include "bake/derived/town/town.h"

#include <utility>

namespace mapkiln {

namespace {

constexpr int kCellSide = 256;
constexpr Colour kNoTint = Colour::hex(0xFFFFFF);

/// The game's spatial hash.
std::uint32_t hashOf(Cell cell) {
    return static_cast<std::uint32_t>(cell.x) * 73856093U ^ static_cast<std::uint32_t>(cell.y) * 19349663U;
}

TownInstance onCell(Cell cell, TownMeshId mesh, const TownTable& table, int quarterTurns = 0,
                    Colour tint = kNoTint) {
    const Offset east = stepToward(kCompassOrder[(quarterTurns + 1) % 4]);
    return {mesh, Instance::of(cell.x * kCellSide + kCellSide / 2, cell.y * kCellSide + kCellSide / 2,
                               {kCellSide, kCellSide, 0, 2 * table.halfHeightOf(mesh)}, tint)
                      .turned(16384 * east.dx, 16384 * east.dy)};
}

} // namespace

TownInstance Town::buildingAt(Cell cell, const TownTable& table) {
    const std::uint32_t hash = hashOf(cell);
    return onCell(cell, table.building(static_cast<int>(hash % table.buildingCount)), table,
                  static_cast<int>((hash >> 3U) % 4));
}

TownInstance Town::at(Cell cell, const TownTable& table) const {
    const Plot& plot = plots_[cell];
    switch (plot.ground) {
    case Ground::Building: return buildingAt(cell, table);
    case Ground::Landmark: return onCell(cell, table.landmark, table, 0, nestColour(plot.nest));
    case Ground::Grass: return onCell(cell, table.grass, table);
    case Ground::Road: break;
    }
    const RoadKind kind = roadKindOf(plot.roads);
    return onCell(cell, table.road(kind), table, table.sidesOf(kind).turnsTo(plot.roads).value_or(0));
}

std::optional<Instance> Town::treeAt(Cell cell) const {
    if (!plots_[cell].hasTree) {
        return std::nullopt;
    }
    const int size = static_cast<int>((hashOf(cell) >> 11U) % 64);
    const int width = 2 * (84 + size);
    return Instance::of(cell.x * kCellSide, cell.y * kCellSide, {width, width, 0, 2 * (176 + 2 * size)},
                        kNoTint);
}

Grid<Town::Plot> Town::layOut(const Terrain& terrain, std::span<const Cell> nests) {
    constexpr std::uint32_t kTreePercent = 22;
    const Geometry& geometry = terrain.geometry();
    const Grid<Ground> ground = layRoads(terrain, nests);
    const auto is = [&](Ground kind, Cell raw) {
        const std::optional<Cell> cell = geometry.locate(raw);
        return cell && ground[*cell] == kind;
    };
    Grid<Plot> plots(geometry.worldSize());
    for (const Cell cell : geometry.cells()) {
        Plot& plot = plots[cell];
        plot.ground = ground[cell];
        for (const Compass side : kCompassOrder) {
            if (plot.ground == Ground::Road && is(Ground::Road, cell + stepToward(side))) {
                plot.roads.add(side);
            }
        }
        plot.hasTree = plot.ground == Ground::Grass && hashOf(cell) % 100 < kTreePercent &&
                       is(Ground::Grass, cell + Offset{-1, 0}) && is(Ground::Grass, cell + Offset{0, -1}) &&
                       is(Ground::Grass, cell + Offset{-1, -1});
    }
    for (std::size_t nest = 0; nest < nests.size(); ++nest) {
        plots[nests[nest]].nest = static_cast<std::uint8_t>(nest);
    }
    return plots;
}

Town::Town(const Terrain& terrain, std::span<const Cell> nests)
    : geometry_(terrain.geometry()), plots_(layOut(terrain, nests)) {}

std::vector<CellRect> Town::update(const Terrain& terrain, std::span<const Cell> nests) {
    assert(terrain.geometry() == geometry_);
    const Grid<Plot> before = std::exchange(plots_, layOut(terrain, nests));
    std::vector<CellRect> changed;
    for (const Screen screen : geometry_.screens()) {
        std::vector<Cell> cells;
        for (const Cell cell : geometry_.cellsOf(screen)) {
            if (before[cell] != plots_[cell]) {
                cells.push_back(cell);
            }
        }
        if (!cells.empty()) {
            changed.push_back(boundsOf(cells));
        }
    }
    return changed;
}

} // namespace mapkiln
