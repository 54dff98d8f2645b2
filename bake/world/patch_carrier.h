#pragma once

#include "bake/map/patch.h"
#include "bake/world/sources.h"

namespace mapkiln {

/// Carries a series of patches from one reading of the sources to another, by way of places. Each change then
/// lands in the level that it was made in, wherever that level has gone, or among what is kept for an absent
/// level.
class PatchCarrier {
public:
    /// `carried` is `map` as it is over the new sources.
    PatchCarrier(Map map, Sources from, Map carried, Sources to)
        : old_(std::move(map)), from_(std::move(from)), new_(std::move(carried)), to_(std::move(to)) {}

    /// Each patch must apply after the one before. Returns nothing for a patch that parts the map from its
    /// sources, and then no more can be carried.
    std::optional<Patch> carry(const Patch& patch);

private:
    Map old_;
    Sources from_;
    Map new_;
    Sources to_;
};

} // namespace mapkiln
