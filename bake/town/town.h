#pragma once

#include "bake/art/mesh_library.h"
#include "bake/town/bordered_grid.h"
#include "bake/town/instance.h"
#include "bake/town/roads.h"

namespace mapkiln {

struct TownInstance {
    TownMeshId mesh{};
    Instance instance;

    bool operator==(const TownInstance&) const = default;
};

/// Buildings, roads, grass, landmarks and trees, laid out as the game does it, from walls and nests alone.
class Town {
public:
    // In subcells.
    static constexpr int kCellSide = 256;
    static constexpr int kTallestTree = 604;

    Town(const Terrain& terrain, std::span<const Cell> nests);

    /// Returns the cells where a building, landmark or tree has come or gone. The
    /// geometry must be the same.
    std::vector<Cell> update(const Terrain& terrain, std::span<const Cell> nests);

    const Geometry& geometry() const { return geometry_; }
    Ground groundAt(Cell cell) const { return plots_[cell].ground; }

    /// The building, road, grass or landmark on a cell. Every cell has one.
    TownInstance at(Cell cell, const TownTable& table) const;
    /// The tree on a cell's north-west corner.
    std::optional<Instance> treeAt(Cell cell) const;

    /// What stands on a cell that is a wall.
    static TownInstance buildingAt(Cell cell, const TownTable& table);

    bool operator==(const Town& other) const { return plots_ == other.plots_ && nests_ == other.nests_; }

private:
    /// What a cell and its neighbours determine of how it looks.
    struct Plot {
        Ground ground = Ground::Grass;
        /// For a road, its neighbours that are road.
        Sides roads;
        bool hasTree = false;

        bool operator==(const Plot&) const = default;
    };

    Town(const Geometry& geometry, Roads roads, std::span<const Cell> nests);

    static void layOutRow(const BorderedGrid<Ground>& ground, int y, std::span<Plot> plots);

    Geometry geometry_;
    BorderedGrid<Ground> ground_;
    Regions roadNetworks_;
    Grid<Plot> plots_;
    std::vector<Cell> nests_;
};

} // namespace mapkiln
