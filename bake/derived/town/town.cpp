#include "bake/derived/town/town.h"

#include "bake/derived/town/bordered_grid.h"

#include <algorithm>
#include <cstring>
#include <map>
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

void addToNearGroup(std::vector<CellRect>& groups, Cell cell) {
    // About the length of a shadow.
    constexpr int kNear = 4;
    const auto near = std::ranges::find_if(
        groups, [&](const CellRect& group) { return group.inset(-kNear).contains(cell); });
    if (near == groups.end()) {
        groups.push_back({cell, {1, 1}});
    } else {
        *near = boundsOf(std::array{near->origin, near->last(), cell});
    }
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
    const BorderedGrid ground(layRoads(terrain, nests), geometry.wraps, Ground::Building);
    const auto [width, height] = geometry.worldSize();
    Grid<Plot> plots(geometry.worldSize());
    for (int y = 0; y < height; ++y) {
        const Ground* north = ground.row(y - 1);
        const Ground* row = ground.row(y);
        const Ground* south = ground.row(y + 1);
        Plot* out = &plots[{0, y}];
        for (int x = 0; x < width; ++x) {
            // With no branch in it, this loop is vectorised.
            const auto is = [](Ground kind, Ground actual) { return static_cast<int>(actual == kind); };
            const int roads = is(Ground::Road, north[x]) | is(Ground::Road, row[x + 1]) << 1 |
                              is(Ground::Road, south[x]) << 2 | is(Ground::Road, row[x - 1]) << 3;
            const int isInLawn = is(Ground::Grass, row[x]) & is(Ground::Grass, row[x - 1]) &
                                 is(Ground::Grass, north[x]) & is(Ground::Grass, north[x - 1]);
            out[x].ground = row[x];
            out[x].roads.bits = static_cast<std::uint8_t>(roads * is(Ground::Road, row[x]));
            out[x].hasTree = (isInLawn & static_cast<int>(hashOf({x, y}) % 100 < kTreePercent)) != 0;
            out[x].nest = 0;
        }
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
    const auto standingOn = [](const Plot& plot) {
        return std::pair(plot.ground >= Ground::Building ? plot.ground : Ground::Grass, plot.hasTree);
    };
    std::map<Screen, std::vector<CellRect>> byScreen;
    static_assert(std::has_unique_object_representations_v<Plot>);
    const auto [width, height] = geometry_.worldSize();
    for (int y = 0; y < height; ++y) {
        if (std::memcmp(&before[{0, y}], &plots_[{0, y}], width * sizeof(Plot)) == 0) {
            continue;
        }
        for (const Cell cell : CellRect{{0, y}, {width, 1}}) {
            if (standingOn(before[cell]) != standingOn(plots_[cell])) {
                addToNearGroup(byScreen[geometry_.screenOf(cell)], cell);
            }
        }
    }
    std::vector<CellRect> changed;
    for (const auto& [screen, groups] : byScreen) {
        changed.insert(changed.end(), groups.begin(), groups.end());
    }
    return changed;
}

} // namespace mapkiln
