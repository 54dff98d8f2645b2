#include "bake/town/town.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

constexpr Colour kNoTint = Colour::hex(0xFFFFFF);

/// The game's spatial hash.
std::uint32_t hashOf(Cell cell) {
    return static_cast<std::uint32_t>(cell.x) * 73856093U ^ static_cast<std::uint32_t>(cell.y) * 19349663U;
}

TownInstance onCell(Cell cell, TownMeshId mesh, const TownTable& table, int quarterTurns = 0,
                    Colour tint = kNoTint) {
    constexpr int kSide = Town::kCellSide;
    const Offset east = stepToward(kCompassOrder[(quarterTurns + 1) % 4]);
    return {mesh, Instance::of(cell.x * kSide + kSide / 2, cell.y * kSide + kSide / 2,
                               {kSide, kSide, 0, 2 * table.halfHeightOf(mesh)}, tint)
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
    case Ground::Landmark: {
        // Of two nests on one cell, the later is shown.
        const auto nest = std::find(nests_.rbegin(), nests_.rend(), cell);
        return onCell(cell, table.landmark, table, 0, nestColour(static_cast<int>(nests_.rend() - nest) - 1));
    }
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

void Town::layOutRow(const BorderedGrid<Ground>& ground, int y, std::span<Plot> plots) {
    constexpr std::uint32_t kTreePercent = 22;
    const Ground* north = ground.row(y - 1);
    const Ground* row = ground.row(y);
    const Ground* south = ground.row(y + 1);
    for (int x = 0; x < static_cast<int>(plots.size()); ++x) {
        // With no branch in it, this loop is vectorised.
        const auto is = [](Ground kind, Ground actual) { return static_cast<int>(actual == kind); };
        const int roads = is(Ground::Road, north[x]) | is(Ground::Road, row[x + 1]) << 1 |
                          is(Ground::Road, south[x]) << 2 | is(Ground::Road, row[x - 1]) << 3;
        const int isInLawn = is(Ground::Grass, row[x]) & is(Ground::Grass, row[x - 1]) &
                             is(Ground::Grass, north[x]) & is(Ground::Grass, north[x - 1]);
        plots[x].ground = row[x];
        plots[x].roads.bits = static_cast<std::uint8_t>(roads * is(Ground::Road, row[x]));
        plots[x].hasTree = (isInLawn & static_cast<int>(hashOf({x, y}) % 100 < kTreePercent)) != 0;
    }
}

Town::Town(const Terrain& terrain, std::span<const Cell> nests)
    : Town(terrain.geometry(), layRoads(terrain, nests), nests) {}

Town::Town(const Geometry& geometry, Roads roads, std::span<const Cell> nests)
    : geometry_(geometry), ground_(roads.ground, geometry_.wraps, Ground::Building),
      roadNetworks_(std::move(roads.networks)), plots_(geometry_.worldSize()),
      nests_(nests.begin(), nests.end()) {
    for (int y = 0; y < plots_.size().height; ++y) {
        layOutRow(ground_, y, plots_.row(y));
    }
}

std::vector<Cell> Town::update(const Terrain& terrain, std::span<const Cell> nests) {
    assert(terrain.geometry() == geometry_);
    Roads roads = layRoads(terrain, nests, &roadNetworks_);
    roadNetworks_ = std::move(roads.networks);
    const BorderedGrid<Ground> before =
        std::exchange(ground_, {roads.ground, geometry_.wraps, Ground::Building});
    nests_.assign(nests.begin(), nests.end());
    const auto standingOn = [](const Plot& plot) {
        return std::pair(plot.ground >= Ground::Building ? plot.ground : Ground::Grass, plot.hasTree);
    };
    std::vector<Cell> changed;
    std::vector<Plot> row(plots_.size().width);
    for (int y = 0; y < plots_.size().height; ++y) {
        if (ground_.hasSameRow(before, y - 1) && ground_.hasSameRow(before, y) &&
            ground_.hasSameRow(before, y + 1)) {
            continue;
        }
        layOutRow(ground_, y, row);
        for (int x = 0; x < plots_.size().width; ++x) {
            if (standingOn(std::exchange(plots_[{x, y}], row[x])) != standingOn(row[x])) {
                changed.push_back({x, y});
            }
        }
    }
    return changed;
}

} // namespace mapkiln
