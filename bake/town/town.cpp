#include "bake/town/town.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

TownInstance onCell(Cell cell, TownMeshId mesh, const TownTable& table, int quarterTurns = 0,
                    Colour tint = kNoTint) {
    constexpr int kSide = Town::kCellSide;
    const Offset east = stepToward(kCompassOrder[(quarterTurns + 1) % 4]);
    return {mesh, Instance::of(cell.x * kSide + kSide / 2, cell.y * kSide + kSide / 2,
                               {kSide, kSide, 0, 2 * table.halfHeightOf(mesh)}, tint)
                      .turned(16384 * east.dx, 16384 * east.dy)};
}

/// The game's choice for a cell.
struct MeshChoice {
    TownMeshId mesh;
    int turns = 0;
};

MeshChoice buildingFor(Cell cell, const TownTable& table) {
    const std::uint32_t hash = gameHashOf(cell);
    return {table.building(static_cast<int>(hash % table.buildingCount)), static_cast<int>((hash >> 3U) % 4)};
}

/// `mesh` is the table's id for the coat's mesh.
TownInstance coated(Cell cell, MeshChoice games, const Coat& coat, std::optional<TownMeshId> mesh,
                    const TownTable& table) {
    const bool keepsTurns = coat.turns == Coat::kGamesTurns || (coat.mesh != Coat::kGamesMesh && !mesh);
    return onCell(cell, mesh.value_or(games.mesh), table, keepsTurns ? games.turns : coat.turns, coat.tint);
}

} // namespace

TownInstance Town::buildingAt(Cell cell, const TownTable& table, const TownPaint* paint) {
    const Coat coat = paint != nullptr ? paint->coatAt(cell, true) : Coat{};
    return coated(cell, buildingFor(cell, table), coat,
                  coat.mesh != Coat::kGamesMesh ? table.find(paint->meshes()[coat.mesh]) : std::nullopt,
                  table);
}

Coat Town::coatAt(Cell cell) const {
    const Ground ground = groundAt(cell);
    return paint_ && ground != Ground::Landmark ? paint_->coatAt(cell, ground == Ground::Building) : Coat{};
}

TownInstance Town::at(Cell cell, const TownTable& table) const {
    const Plot& plot = plots_[cell];
    MeshChoice games{table.grass};
    switch (plot.ground) {
    case Ground::Landmark: {
        // Of two nests on one cell, the later is shown.
        const auto nest = std::find(nests_.rbegin(), nests_.rend(), cell);
        return onCell(cell, table.landmark, table, 0, nestColour(static_cast<int>(nests_.rend() - nest) - 1));
    }
    case Ground::Building: games = buildingFor(cell, table); break;
    case Ground::Road: {
        const RoadKind kind = roadKindOf(plot.roads);
        games = {table.road(kind), table.sidesOf(kind).turnsTo(plot.roads).value_or(0)};
        break;
    }
    case Ground::Grass: break;
    }
    const Coat coat = coatAt(cell);
    return coated(cell, games, coat, coat.mesh != Coat::kGamesMesh ? paintMeshes_[coat.mesh] : std::nullopt,
                  table);
}

std::vector<Cell> Town::repaint(std::shared_ptr<const TownPaint> paint, const TownTable& table) {
    static const TownPaint unpainted;
    const TownPaint& now = paint ? *paint : unpainted;
    const TownPaint& before = paint_ ? *paint_ : unpainted;
    std::vector<Cell> changed = now.changesFrom(before);
    if (!std::ranges::equal(now.meshes(), before.meshes())) {
        paintMeshes_.clear();
        std::ranges::transform(now.meshes(), std::back_inserter(paintMeshes_),
                               [&](const PaintMeshKey& key) { return table.find(key); });
    }
    paint_ = std::move(paint);
    return changed;
}

std::optional<Instance> Town::treeAt(Cell cell) const {
    if (const TreeRule rule = paint_ ? paint_->treeAt(cell) : TreeRule::AsTheGame;
        rule == TreeRule::AsTheGame ? !plots_[cell].hasTree : rule == TreeRule::Never) {
        return std::nullopt;
    }
    const int size = static_cast<int>((gameHashOf(cell) >> 11U) % 64);
    const int width = 2 * (84 + size);
    return Instance::of(cell.x * kCellSide, cell.y * kCellSide, {width, width, 0, 2 * (176 + 2 * size)},
                        kNoTint);
}

void Town::layOutRow(const BorderedGrid<Ground>& ground, int y, std::span<Plot> plots) {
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
        plots[x].hasTree =
            (isInLawn & static_cast<int>(gameHashOf({x, y}) % 100 < std::uint32_t{kGameTreePercent})) != 0;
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
