#pragma once

#include "bake/map/map.h"
#include "bake/paths/regions.h"
#include "bake/proof/proof.h"

namespace mapkiln {

/// The cells reachable from start 0 or, if that is a wall, from the nearest open cell. In a map with
/// keys, locks, warps or ledges they are the cells that some play comes to, and count as one region.
class Reach {
public:
    /// Passing the reach of a similar map as `earlier` saves relabelling the unchanged regions.
    explicit Reach(const Map& map, const Progress& progress = {}, const Reach* earlier = nullptr);
    /// Ignores the dungeon's entities, and so is always quick.
    static Reach byWalls(const Map& map);

    /// Null if it goes by walls alone.
    const Proof* proof() const { return proof_.get(); }

    const Regions& regions() const { return regions_; }
    /// The reachable region, or `Regions::Id::Wall` if no cell is open.
    Regions::Id reachable() const { return reachable_; }
    bool contains(Cell cell) const {
        return reachable_ != Regions::Id::Wall && regions_.at(cell) == reachable_;
    }
    int cellCount() const { return regions_.sizeOf(reachable_); }

private:
    Reach(const Terrain& terrain, Cell start, const Regions* earlier);

    Regions regions_;
    /// Empty if no cell is open.
    std::optional<Cell> origin_;
    Regions::Id reachable_;
    std::shared_ptr<const Proof> proof_;
};

} // namespace mapkiln
