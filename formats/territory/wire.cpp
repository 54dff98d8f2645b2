#include "formats/territory/wire.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

void requireByteCoordinates(Size size) {
    if (std::max(size.width, size.height) > 256) {
        throw WireError(fmt::format(
            "a delta names a cell by two bytes, so its grid can be at most 256x256, and this one is {}",
            toString(size)));
    }
}

} // namespace

WireBytes takeDelta(Territory& territory) {
    requireByteCoordinates(territory.size());
    WireBytes delta;
    for (const Cell cell : territory.takeChanges()) {
        for (const int byte : {cell.x, cell.y, static_cast<int>(territory.ownerOf(cell)),
                               (territory.heightMap().percentAt(cell) - 100) * 255 / 100}) {
            delta.push_back(static_cast<std::uint8_t>(byte));
        }
    }
    return delta;
}

} // namespace mapkiln
