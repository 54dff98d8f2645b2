#include "bake/town/town.h"

#include "bake/meshes/models.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

constexpr int kCellSide = 256;

/// The same on every machine, and different for each purpose.
int pick(Cell cell, unsigned purpose, int count) {
    std::uint32_t hash = static_cast<std::uint32_t>(cell.x) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(cell.y) * 0x85EBCA77U + purpose * 0xC2B2AE3DU;
    for (const std::uint32_t factor : {0x7FEB352DU, 0x846CA68BU}) {
        hash = (hash ^ (hash >> 15U)) * factor;
    }
    return static_cast<int>((hash >> 8U) % static_cast<unsigned>(count));
}

enum Purpose : unsigned { ForShape, ForTurn, ForHeight, ForTint, ForTree };

Instance onCell(Cell cell, Instance::Box box, Colour tint, int quarterTurns = 0) {
    const Offset east = stepToward(kCompassOrder[(quarterTurns + 1) % 4]);
    return Instance::of(cell.x * kCellSide + kCellSide / 2, cell.y * kCellSide + kCellSide / 2, box, tint)
        .turned(16384 * east.dx, 16384 * east.dy);
}

std::pair<MeshId, Instance> roadAt(Cell cell, unsigned arms) {
    for (int turns = 0;; ++turns, arms = (arms >> 1U | arms << 3U) & 15U) {
        if (const auto* kind = std::find(kRoadArms.begin(), kRoadArms.end(), arms); kind != kRoadArms.end()) {
            return {static_cast<MeshId>(number(MeshId::RoadLone) + (kind - kRoadArms.begin())),
                    onCell(cell, {kCellSide, kCellSide, -8, 4}, Colour::hex(0xFFFFFF), turns)};
        }
    }
}

Instance treeAt(Cell corner) {
    const int width = 130 + pick(corner, ForShape, 60);
    return Instance::of(corner.x * kCellSide, corner.y * kCellSide, {width, width, 0, width * 3 / 2},
                        Colour::hex(0xFFFFFF).toward(Colour::hex(0xE8D070), pick(corner, ForTint, 70)));
}

} // namespace

std::pair<MeshId, Instance> Town::buildingAt(Cell cell) {
    using enum MeshId;
    // With their heights. The low ones are commoner, so that the streets can be seen.
    constexpr std::array<std::pair<MeshId, int>, 20> kKinds{
        {{Cottage, 170}, {Cottage, 170},  {Cottage, 190}, {Cottage, 200}, {Cottage, 180},
         {Villa, 190},   {Villa, 200},    {Villa, 180},   {Villa, 220},   {Terrace, 220},
         {Terrace, 200}, {Terrace, 240},  {Shop, 130},    {Shop, 140},    {Flats, 250},
         {Flats, 220},   {Workshop, 150}, {Silo, 230},    {Chapel, 320},  {Pylon, 350}}};
    constexpr std::array kTints{0xFFFFFFU, 0xFFF0DCU, 0xFFE4DCU, 0xE6EEFFU, 0xF0F0E4U, 0xE8E4E0U};
    const auto [mesh, height] = kKinds[pick(cell, ForShape, kKinds.size())];
    return {mesh, onCell(cell, {kCellSide - 4, kCellSide - 4, 0, height + 2 * pick(cell, ForHeight, 16)},
                         Colour::hex(kTints[pick(cell, ForTint, kTints.size())]), pick(cell, ForTurn, 4))};
}

Grid<Town::Plot> Town::survey(const Terrain& terrain, std::span<const Cell> nests) {
    constexpr int kTreePercent = 22;
    const Geometry& geometry = terrain.geometry();
    const Grid<Ground> ground = layRoads(terrain);
    Grid<Plot> plots(geometry.worldSize());
    for (std::size_t nest = 0; nest < nests.size(); ++nest) {
        plots[nests[nest]].nest = static_cast<std::int8_t>(nest);
    }
    const auto isLawn = [&](Cell raw) {
        const std::optional<Cell> cell = geometry.locate(raw);
        return cell && ground[*cell] == Ground::Grass && plots[*cell].nest < 0;
    };
    for (const Cell cell : geometry.cells()) {
        Plot& plot = plots[cell];
        plot.ground = ground[cell];
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next =
                plot.ground == Ground::Road ? geometry.neighbour(cell, direction) : std::nullopt;
            if (next && ground[*next] == Ground::Road) {
                plot.arms |= static_cast<std::uint8_t>(1U << number(direction));
            }
        }
        plot.hasTree = isLawn(cell) && pick(cell, ForTree, 100) < kTreePercent &&
                       isLawn(cell + Offset{-1, 0}) && isLawn(cell + Offset{0, -1}) &&
                       isLawn(cell + Offset{-1, -1});
    }
    return plots;
}

Batches Town::build(Screen screen) const {
    const CellRect cells = geometry_.cellsOf(screen);
    Batches batches;
    const auto add = [&](const std::pair<MeshId, Instance>& thing) {
        batches[number(thing.first)].push_back(thing.second);
    };
    // Chequered faintly, so that the borders of screens can be seen.
    const Colour lawn = Colour::hex((screen.column + screen.row) % 2 == 0 ? 0x86B862 : 0x7DB05E);
    const Instance::Box whole{cells.size.width * kCellSide, cells.size.height * kCellSide, -32, 0};
    add({MeshId::Grass, Instance::of(cells.origin.x * kCellSide + whole.length / 2,
                                     cells.origin.y * kCellSide + whole.width / 2, whole, lawn)});
    for (const Cell cell : cells) {
        const Plot& plot = plots_[cell];
        if (plot.ground != Ground::Grass) {
            add(plot.ground == Ground::Building ? buildingAt(cell) : roadAt(cell, plot.arms));
        }
        if (plot.hasTree) {
            add({MeshId::Tree, treeAt(cell)});
        }
        if (plot.nest >= 0) {
            add({MeshId::Landmark, onCell(cell, {kCellSide, kCellSide, 0, 440}, nestColour(plot.nest))});
        }
    }
    return batches;
}

Town::Town(const Terrain& terrain, std::span<const Cell> nests)
    : geometry_(terrain.geometry()), plots_(survey(terrain, nests)) {
    for (const Screen screen : geometry_.screens()) {
        screens_.push_back(build(screen));
    }
}

std::vector<CellRect> Town::update(const Terrain& terrain, std::span<const Cell> nests) {
    assert(terrain.geometry() == geometry_);
    const Grid<Plot> before = std::exchange(plots_, survey(terrain, nests));
    std::vector<CellRect> changed;
    for (const Screen screen : geometry_.screens()) {
        std::vector<Cell> cells;
        for (const Cell cell : geometry_.cellsOf(screen)) {
            if (before[cell] != plots_[cell]) {
                cells.push_back(cell);
            }
        }
        if (!cells.empty()) {
            screens_[geometry_.number(screen)] = build(screen);
            changed.push_back(boundsOf(cells));
        }
    }
    return changed;
}

} // namespace mapkiln
