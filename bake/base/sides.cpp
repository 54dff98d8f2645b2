#include "bake/base/sides.h"

#include <bit>

namespace mapkiln {

std::string toString(Sides sides) {
    std::string text;
    int left = std::popcount(sides.bits);
    for (const Compass side : kCompassOrder) {
        if (sides.has(side)) {
            --left;
            text.append(toString(side)).append(left > 1 ? ", " : "").append(left == 1 ? " and " : "");
        }
    }
    return text.empty() ? "no side" : text;
}

} // namespace mapkiln
