#pragma once

#include "bake/map/map.h"

#include <fmt/format.h>

namespace mapkiln {

/// Returns false, changing nothing, if the two sides changed a value in different ways.
template <typename Value>
bool takeTheirChange(Value& ours, const Value& base, const Value& theirs) {
    if (ours == base) {
        ours = theirs;
    }
    return theirs == base || theirs == ours;
}

/// Merges one field, and reports a conflict by adding a line to `conflicts`.
template <typename Value, typename TextOf>
void mergeValue(const std::string& name, Value& ours, const Value& base, const Value& theirs,
                const TextOf& textOf, std::vector<std::string>& conflicts) {
    if (!takeTheirChange(ours, base, theirs)) {
        conflicts.push_back(fmt::format("{}: it was {}; ours is {}; theirs is {}", name, textOf(base),
                                        textOf(ours), textOf(theirs)));
    }
}

/// "the facing of start 0".
inline std::string titleOf(const EntityField& field, const EntityId& id) {
    return fmt::format("the {} of {}", field.key, toString(id));
}

/// Diff and merge treat each of these settings separately. Calls `visit` with a setting's name, and with that
/// setting of each of the other arguments.
template <typename Visit, typename First, typename... Others>
void forEachSetting(Visit visit, First& first, Others&... others) {
    for (const Tunable& tunable : kTunables) {
        visit(std::string(tunable.name), first.tunables.*tunable.field, others.tunables.*tunable.field...);
    }
    visit(std::string("edge_cap"), first.edgeCap, others.edgeCap...);
    visit(std::string("save_and_quit"), first.saveAndQuit, others.saveAndQuit...);
    visit(std::string("high_from"), first.highGround.from, others.highGround.from...);
    visit(std::string("high_percent"), first.highGround.percent, others.highGround.percent...);
}

inline std::string fieldText(int value) {
    return std::to_string(value);
}
inline std::string fieldText(const std::string& text) {
    return text.empty() ? "nothing" : text;
}

inline std::string fieldText(const SaveAndQuit& saving) {
    return saving.isAllowed
               ? "allowed, and resets " + fieldText(fmt::to_string(fmt::join(saving.resets, ", ")))
               : "not allowed";
}

inline std::string fieldText(const ArtBinding& binding) {
    return fmt::format("{}{}{}{}{}{}{}", fieldText(binding.file),
                       binding.nodes.empty() ? ""
                                             : fmt::format(" (nodes {})", fmt::join(binding.nodes, ", ")),
                       binding.turn == 0 ? "" : fmt::format(", turn {}", binding.turn),
                       binding.scale == 1 ? "" : fmt::format(", scale {}", binding.scale),
                       binding.budget ? fmt::format(", budget {}", *binding.budget) : "",
                       binding.sides ? ", sides " + toString(*binding.sides) : "",
                       binding.keepsColours ? ", in its own colours" : "");
}

} // namespace mapkiln
