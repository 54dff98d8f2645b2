#pragma once

#include "bake/base/random.h"
#include "bake/map/terrain.h"

#include <span>
#include <string_view>

namespace mapkiln {

/// A kind of screen interior.
struct Pattern {
    std::string_view name;
    /// Draws walls on open floor of any size from 1x1 up. Any area that it seals off is filled in afterwards.
    void (*draw)(Tiles& floor, Random& random);
};

std::span<const Pattern> allPatterns();

} // namespace mapkiln
