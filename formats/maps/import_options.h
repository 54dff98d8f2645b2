#pragma once

#include "bake/map/profile.h"

#include <optional>

namespace mapkiln {

/// How to make a world of a grid that does not say what it is.
struct ImportOptions {
    std::optional<Profile> profile;
    /// Read it as `rooms`, with screens of this size.
    std::optional<Size> screenSize;
    bool wraps = false;

    bool reshapes() const { return profile || screenSize || wraps; }
};

} // namespace mapkiln
