#pragma once

#include "bake/map/map.h"

#include <fmt/format.h>

namespace mapkiln {

// Diff and merge treat each field of an entity, and each numeric setting, separately. These two functions
// call `visit` with a field's name and with that field of each of their other arguments.

template <typename Visit, typename First, typename... Others>
void forEachEntityField(Visit visit, EntityId id, First& first, Others&... others) {
    visit(toString(id), first.cell, others.cell...);
    if (traitsOf(id.kind).hasFacing) {
        visit("the facing of " + toString(id), first.facing, others.facing...);
    }
}

template <typename Visit, typename First, typename... Others>
void forEachSetting(Visit visit, First& first, Others&... others) {
    for (const Tunable& tunable : kTunables) {
        visit(std::string(tunable.name), first.tunables.*tunable.field, others.tunables.*tunable.field...);
    }
    visit(std::string("edge_cap"), first.edgeCap, others.edgeCap...);
    visit(std::string("high_from"), first.highGround.from, others.highGround.from...);
    visit(std::string("high_percent"), first.highGround.percent, others.highGround.percent...);
}

inline std::string fieldText(int value) {
    return std::to_string(value);
}
inline std::string fieldText(Cell cell) {
    return toString(cell);
}
inline std::string fieldText(Compass facing) {
    return std::string(toString(facing));
}
inline std::string fieldText(const std::string& text) {
    return text.empty() ? "nothing" : text;
}

inline std::string fieldText(const ArtBinding& binding) {
    return fmt::format("{}{}{}{}{}{}", fieldText(binding.file),
                       binding.nodes.empty() ? ""
                                             : fmt::format(" (nodes {})", fmt::join(binding.nodes, ", ")),
                       binding.turn == 0 ? "" : fmt::format(", turn {}", binding.turn),
                       binding.scale == 1 ? "" : fmt::format(", scale {}", binding.scale),
                       binding.budget ? fmt::format(", budget {}", *binding.budget) : "",
                       binding.sides ? ", sides " + toString(*binding.sides) : "");
}

inline std::string fieldText(const std::optional<Entity>& entity) {
    return entity ? toString(entity->cell) : "nothing";
}

inline std::string fieldText(const std::optional<DungeonEntity>& entity) {
    return entity ? toString(*entity) : "nothing";
}

} // namespace mapkiln
