#include "bake/map/entity_fields.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

bool isValidText(const EntityField& field, std::string_view text) {
    if (!field.choices.empty()) {
        return std::ranges::count(field.choices, text) > 0;
    }
    switch (field.kind) {
    case FieldKind::Name: return !text.empty();
    case FieldKind::Boolean: return text == "true" || text == "false";
    case FieldKind::Position: return text.empty();
    case FieldKind::Text:
    case FieldKind::Direction: break;
    }
    return true;
}

std::string choicesText(const EntityField& field) {
    return fmt::format("{} or {}", fmt::join(field.choices.first(field.choices.size() - 1), ", "),
                       field.choices.back());
}

} // namespace mapkiln
