#pragma once

#include "bake/map/map.h"

#include <fmt/format.h>

namespace mapkiln {

/// Calls `visit` with the name of each thing in a setup that is changed on its own, and with that thing
/// from each of the setups, which must be of one profile. Accepted warnings are not among them.
template <typename Visit, typename First, typename... Others>
void forEachSetting(Visit visit, First& first, Others&... others) {
    for (std::size_t tank = 0; tank < first.starts.size(); ++tank) {
        visit(fmt::format("start {}", tank), first.starts[tank].cell, others.starts[tank].cell...);
        visit(fmt::format("the facing of start {}", tank), first.starts[tank].facing,
              others.starts[tank].facing...);
    }
    for (std::size_t nest = 0; nest < first.nests.size(); ++nest) {
        visit(fmt::format("nest {}", nest), first.nests[nest], others.nests[nest]...);
    }
    for (const Tunable& tunable : kTunables) {
        visit(std::string(tunable.name), first.tunables.*tunable.field, others.tunables.*tunable.field...);
    }
    visit(std::string("edge_cap"), first.edgeCap, others.edgeCap...);
    visit(std::string("high_from"), first.relief.highFrom, others.relief.highFrom...);
    visit(std::string("high_percent"), first.relief.highPercent, others.relief.highPercent...);
}

inline std::string shownSetting(int value) {
    return std::to_string(value);
}
inline std::string shownSetting(Cell cell) {
    return toString(cell);
}
inline std::string shownSetting(Compass facing) {
    return std::string(toString(facing));
}
inline std::string shownSetting(const std::string& text) {
    return text.empty() ? "nothing" : text;
}

inline std::string shownSetting(const ArtBinding& binding) {
    return fmt::format("{}{}{}{}{}{}", shownSetting(binding.file),
                       binding.nodes.empty() ? ""
                                             : fmt::format(" (nodes {})", fmt::join(binding.nodes, ", ")),
                       binding.turn == 0 ? "" : fmt::format(", turn {}", binding.turn),
                       binding.scale == 1 ? "" : fmt::format(", scale {}", binding.scale),
                       binding.budget ? fmt::format(", budget {}", *binding.budget) : "",
                       binding.sides ? ", sides " + toString(*binding.sides) : "");
}

/// "rooms, 2x2 screens of 17x9, wrapping". Maps can be compared cell by cell where this is the same.
inline std::string shapeOf(const Map& map) {
    return fmt::format("{}, {} screens of {}{}", map.profile.name, toString(map.geometry().screenCount),
                       toString(map.geometry().screenSize), map.geometry().wraps ? ", wrapping" : "");
}

} // namespace mapkiln
