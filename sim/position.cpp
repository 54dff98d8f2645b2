#include "sim/position.h"

#include <fmt/format.h>

namespace mapkiln {

std::string describePosition(const Geometry& geometry, Position raw) {
    const std::optional<CanonicalPosition> at = canonical(geometry, raw);
    if (at && !geometry.hasScreens()) {
        return fmt::format("cell {} + {},{}", toString(at->worldCell(geometry)), at->offset.dx,
                           at->offset.dy);
    }
    return at ? fmt::format("screen {} cell {},{} + {},{}", toString(at->screen), at->cell.x, at->cell.y,
                            at->offset.dx, at->offset.dy)
              : "outside";
}

} // namespace mapkiln
