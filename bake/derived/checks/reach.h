#pragma once

#include "bake/derived/paths/regions.h"
#include "bake/map/map.h"

namespace mapkiln {

/// What can be reached from the first start or, while that is a wall, from the open cell nearest it.
class Reach {
public:
    explicit Reach(const Map& map);

    const Regions& regions() const { return regions_; }
    /// `Regions::Id::Wall` if nothing is open.
    Regions::Id home() const { return home_; }
    bool contains(Cell cell) const { return home_ != Regions::Id::Wall && regions_.at(cell) == home_; }
    int cellCount() const { return regions_.sizeOf(home_); }

private:
    Regions regions_;
    Regions::Id home_;
};

} // namespace mapkiln
