#pragma once

#include "sim/territory/territory.h"

#include <stdexcept>

namespace mapkiln {

using WireBytes = std::vector<std::uint8_t>;

/// The grid is too large for a delta.
class WireError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Four bytes for each cell changed since the last delta: x, y, owner, and 255ths of its weight above 1.
WireBytes takeDelta(Territory& territory);

} // namespace mapkiln
