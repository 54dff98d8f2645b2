#include "bake/map/colours.h"

#include <algorithm>
#include <cstdlib>

namespace mapkiln {

Colour nestColour(int nest) {
    constexpr int kGoldenAngle = 137;
    const auto channel = [&](int peak) {
        const int away = std::abs((nest * kGoldenAngle - peak + 540) % 360 - 180);
        return static_cast<std::uint8_t>(std::clamp(350 - 2 * away, 110, 230));
    };
    return {channel(0), channel(120), channel(240)};
}

} // namespace mapkiln
