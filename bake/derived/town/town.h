#pragma once

#include "bake/art/mesh_library.h"
#include "bake/derived/town/instance.h"
#include "bake/derived/town/roads.h"

namespace mapkiln {

struct TownInstance {
    TownMeshId mesh{};
    Instance instance;

    bool operator==(const TownInstance&) const = default;
};

/// Buildings, roads, grass, landmarks and trees, laid out as the game does it, from walls and nests alone.
class Town {
public:
    /// In subcells.
    static constexpr int kTallestTree = 604;

    Town(const Terrain& terrain, std::span<const Cell> nests);

    /// Returns rectangles that cover every cell where a building, landmark or tree has come or gone. The
    /// geometry must be the same.
    std::vector<CellRect> update(const Terrain& terrain, std::span<const Cell> nests);

    const Geometry& geometry() const { return geometry_; }
    Ground groundAt(Cell cell) const { return plots_[cell].ground; }

    /// The building, road, grass or landmark on a cell. Every cell has one.
    TownInstance at(Cell cell, const TownTable& table) const;
    /// The tree on a cell's north-west corner.
    std::optional<Instance> treeAt(Cell cell) const;

    /// What stands on a cell that is a wall.
    static TownInstance buildingAt(Cell cell, const TownTable& table);

    bool operator==(const Town&) const = default;

private:
    /// Everything that determines how one cell looks.
    struct Plot {
        Ground ground = Ground::Grass;
        /// For a road, its neighbours that are road.
        Sides roads;
        bool hasTree = false;
        std::uint8_t nest = 0;

        bool operator==(const Plot&) const = default;
    };

    static Grid<Plot> layOut(const Terrain& terrain, std::span<const Cell> nests);

    Geometry geometry_;
    Grid<Plot> plots_;
};

} // namespace mapkiln
