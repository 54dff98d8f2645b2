#pragma once

#include "sim/territory/territory.h"

#include <stdexcept>

namespace mapkiln {

using WireBytes = std::vector<std::uint8_t>;

/// A delta or snapshot that cannot be made or applied. Nothing has been changed.
class WireError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Four bytes for each cell changed since the last delta: x, y, owner, and 255ths of its weight above 1.
WireBytes takeDelta(Territory& territory);
void applyDelta(Territory& territory, std::span<const std::uint8_t> delta);

/// Pairs of an owner and a run's length, in reading order.
WireBytes snapshotOf(const Territory& territory);
void applySnapshot(Territory& territory, std::span<const std::uint8_t> snapshot);

} // namespace mapkiln
