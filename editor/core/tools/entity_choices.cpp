#include "editor/core/tools/entity_choices.h"

#include <algorithm>

namespace mapkiln {

std::vector<EntityChoice> entityChoices() {
    std::vector<EntityChoice> choices{
        {"stairs", "Ctrl+3", "Drag between two cells, for a warp each way", EntityType::Warp, true}};
    for (const EntityTypeInfo& info : kNamedTypes) {
        choices.push_back({info.name, info.shortcut, info.help, info.type});
    }
    std::ranges::stable_sort(choices, {}, &EntityChoice::shortcut);
    return choices;
}

} // namespace mapkiln
