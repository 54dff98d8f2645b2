#pragma once

#include "bake/art/mesh_library.h"
#include "bake/town/bordered_grid.h"
#include "bake/town/instance.h"
#include "bake/town/roads.h"
#include "bake/town/town_paint.h"

#include <memory>

namespace mapkiln {

struct TownInstance {
    TownMeshId mesh{};
    Instance instance;

    bool operator==(const TownInstance&) const = default;
};

/// Buildings, roads, grass, landmarks and trees, laid out as the game does it, from walls and nests,
/// with any paint over them.
class Town {
public:
    // In subcells.
    static constexpr int kCellSide = 256;
    static constexpr int kTallestTree = 604;

    Town(const Terrain& terrain, std::span<const Cell> nests);

    /// Returns the cells where a building, landmark or tree has come or gone. The
    /// geometry must be the same.
    std::vector<Cell> update(const Terrain& terrain, std::span<const Cell> nests);

    /// Returns the cells that may look different. The paint, which may be null, must be of this world. A mesh
    /// that the table lacks is left to the game's choice. Every later call must be given this table.
    std::vector<Cell> repaint(std::shared_ptr<const TownPaint> paint, const TownTable& table);

    const Geometry& geometry() const { return geometry_; }
    Ground groundAt(Cell cell) const { return plots_[cell].ground; }

    /// Whether paint changes what is on the cell.
    bool isPainted(Cell cell) const { return coatAt(cell) != Coat{}; }

    /// The building, road, grass or landmark on a cell. Every cell has one.
    TownInstance at(Cell cell, const TownTable& table) const;
    /// The tree on a cell's north-west corner.
    std::optional<Instance> treeAt(Cell cell) const;

    /// What stands on a cell that is a wall.
    static TownInstance buildingAt(Cell cell, const TownTable& table, const TownPaint* paint = nullptr);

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

    Coat coatAt(Cell cell) const;

    static void layOutRow(const BorderedGrid<Ground>& ground, int y, std::span<Plot> plots);

    Geometry geometry_;
    BorderedGrid<Ground> ground_;
    Regions roadNetworks_;
    Grid<Plot> plots_;
    std::vector<Cell> nests_;
    std::shared_ptr<const TownPaint> paint_;
    /// The table's id for each of the paint's meshes.
    std::vector<std::optional<TownMeshId>> paintMeshes_;
};

} // namespace mapkiln
