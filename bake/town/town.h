#pragma once

#include "bake/map/terrain.h"
#include "bake/town/instance.h"
#include "bake/town/roads.h"

#include <span>

namespace mapkiln {

/// Buildings, roads, grass, landmarks and trees, which follow from walls and nests alone.
class Town {
public:
    Town(const Terrain& terrain, std::span<const Cell> nests);

    /// Makes anew only the screens that look different, and gives the part of each that does. The geometry
    /// must be the same.
    std::vector<CellRect> update(const Terrain& terrain, std::span<const Cell> nests);

    const Geometry& geometry() const { return geometry_; }
    const Batches& of(Screen screen) const { return screens_[geometry_.number(screen)]; }
    Ground groundAt(Cell cell) const { return plots_[cell].ground; }

    /// What stands on a cell that is a wall.
    static std::pair<MeshId, Instance> buildingAt(Cell cell);

private:
    /// All that decides how one cell looks.
    struct Plot {
        Ground ground = Ground::Grass;
        /// A bit for each neighbour that is road, in compass order.
        std::uint8_t arms = 0;
        /// At its north-west corner.
        bool hasTree = false;
        std::int8_t nest = -1;

        bool operator==(const Plot&) const = default;
    };

    static Grid<Plot> survey(const Terrain& terrain, std::span<const Cell> nests);
    Batches build(Screen screen) const;

    Geometry geometry_;
    Grid<Plot> plots_;
    std::vector<Batches> screens_;
};

} // namespace mapkiln
