#include "bake/overlays/entity_colours.h"

#include "bake/overlays/palette.h"

#include <set>

namespace mapkiln {

EntityColours::EntityColours(const Entities& entities) {
    std::set<std::string> names;
    for (const auto& [id, entity] : entities) {
        if (entity.type == EntityType::Lock) {
            names.insert(entity.item());
        }
    }
    needed_.assign(names.begin(), names.end());
}

Colour EntityColours::of(const Entity& entity) const {
    constexpr std::array kKeys{kYellow, kSkyBlue, kReddishPurple, kOrange, Colour::hex(0x7FE0C4)};
    const auto name = std::ranges::lower_bound(needed_, entity.item());
    return name == needed_.end() || *name != entity.item() ? entity.info().colour
                                                           : kKeys[(name - needed_.begin()) % kKeys.size()];
}

} // namespace mapkiln
