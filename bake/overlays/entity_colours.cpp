#include "bake/overlays/entity_colours.h"

#include "bake/overlays/palette.h"

#include <set>

namespace mapkiln {

EntityColours::EntityColours(const Dungeon& dungeon) {
    std::set<std::string> names;
    for (const auto& [id, entity] : dungeon) {
        if (entity.type == DungeonType::Lock) {
            names.insert(entity.item);
        }
    }
    needed_.assign(names.begin(), names.end());
}

Colour EntityColours::of(const DungeonEntity& entity) const {
    constexpr std::array kKeys{kYellow, kSkyBlue, kReddishPurple, kOrange, Colour::hex(0x7FE0C4)};
    constexpr Colour kPlain = Colour::hex(0xD5DAE1);
    switch (entity.type) {
    case DungeonType::Item:
    case DungeonType::Lock: {
        const auto name = std::ranges::lower_bound(needed_, entity.item);
        return name == needed_.end() || *name != entity.item ? kPlain
                                                             : kKeys[(name - needed_.begin()) % kKeys.size()];
    }
    case DungeonType::Goal: return Colour::hex(0x4ADE80);
    case DungeonType::Warp: return Colour::hex(0xB69CFF);
    case DungeonType::Ledge: return Colour::hex(0xC9A777);
    case DungeonType::Marker:
    case DungeonType::Note: break;
    }
    return kPlain;
}

} // namespace mapkiln
