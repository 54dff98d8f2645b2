#pragma once

#include "bake/derived/paths/regions.h"
#include "bake/map/map.h"

namespace mapkiln {

/// The cells reachable from start 0 or, if that is a wall, from the nearest open cell.
class Reach {
public:
    explicit Reach(const Map& map);

    const Regions& regions() const { return regions_; }
    /// The reachable region, or `Regions::Id::Wall` if no cell is open.
    Regions::Id reachable() const { return reachable_; }
    bool contains(Cell cell) const {
        return reachable_ != Regions::Id::Wall && regions_.at(cell) == reachable_;
    }
    int cellCount() const { return regions_.sizeOf(reachable_); }

private:
    Regions regions_;
    Regions::Id reachable_;
};

} // namespace mapkiln
