#include "bake/base/coordinates.h"

#include <fmt/core.h>

namespace mapkiln {

std::string_view toString(Compass direction) {
    constexpr std::array<std::string_view, 4> kNames{"north", "east", "south", "west"};
    return kNames[number(direction)];
}

std::optional<Compass> compassNamed(std::string_view name) {
    for (const Compass direction : kCompassOrder) {
        if (toString(direction) == name) {
            return direction;
        }
    }
    return std::nullopt;
}

std::string toString(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

std::string toString(Screen screen) {
    return fmt::format("{},{}", screen.column, screen.row);
}

std::string toString(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

} // namespace mapkiln
