#include "bake/map/spares.h"

#include "bake/base/wording.h"
#include "bake/map/copies.h"

#include <fmt/format.h>

namespace mapkiln {

std::vector<EntityId> unmatched(const Entities& entities, EntityType type, Symmetry symmetry,
                                const CellRect& space) {
    using Stance = std::pair<Cell, std::optional<Compass>>;
    const auto stanceOf = [&](const Entity& entity, Flip flip) {
        const std::optional<Compass> facing = entity.direction();
        return Stance(flipped(entity.cell(), flip, space),
                      facing ? std::optional(flipped(*facing, flip)) : std::nullopt);
    };
    std::map<Stance, int> counts;
    for (const auto& [id, entity] : numbered(entities, type)) {
        ++counts[stanceOf(entity, Flip::None)];
    }
    // Starts may share a cell, and then the second there needs a second at each copy.
    std::map<Stance, int> seen;
    std::vector<EntityId> ids;
    for (const auto& entry : numbered(entities, type)) {
        const int needed = ++seen[stanceOf(entry.second, Flip::None)];
        if (std::ranges::any_of(infoOf(symmetry).flips,
                                [&](Flip flip) { return counts[stanceOf(entry.second, flip)] < needed; })) {
            ids.push_back(entry.first);
        }
    }
    return ids;
}

std::vector<EntityId> unmatched(const Map& map, EntityType type) {
    return unmatched(map.entities, type, map.settings.design.symmetry, Copies(map).space());
}

std::string describeSpareNests(const Map& map) {
    const std::size_t nests = numbered(map.entities, EntityType::Nest).size();
    const std::size_t setSize = sidesOf(map.settings.design.symmetry).size();
    const std::size_t spare = nests % setSize;
    return spare == 0
               ? ""
               : fmt::format("{} make {} of {}, and {} {} spare", counted(nests, "nest"),
                             counted(nests / setSize, "set"), setSize, spare, spare == 1 ? "is" : "are");
}

} // namespace mapkiln
