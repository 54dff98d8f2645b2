#include "bake/base/colours.h"

#include <algorithm>
#include <cmath>

namespace mapkiln {

Colour nestColour(int nest) {
    const double hue = 18 + nest * 360.0 / 63;
    const auto channel = [&](int peak) {
        const double hueDistance = std::abs(std::remainder(hue - peak, 360));
        return static_cast<std::uint8_t>(std::lround(std::clamp(350 - 2 * hueDistance, 110.0, 230.0)));
    };
    return {channel(0), channel(120), channel(240)};
}

} // namespace mapkiln
