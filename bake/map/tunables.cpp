#include "bake/map/tunables.h"

#include <fmt/core.h>

namespace mapkiln {

std::optional<std::string> Tunable::whyRefused(int value) const {
    if (value >= min && value <= max) {
        return std::nullopt;
    }
    return fmt::format("{} is {}, but must be from {} to {}", name, value, min, max);
}

} // namespace mapkiln
