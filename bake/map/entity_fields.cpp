#include "bake/map/entity_fields.h"

#include "bake/map/condition.h"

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
    case FieldKind::Condition: return !whyNoCondition(text);
    case FieldKind::Position: return text.empty();
    case FieldKind::Text:
    case FieldKind::Direction: break;
    }
    return true;
}

std::optional<std::string> whyNoCondition(std::string_view text) {
    try {
        Condition::parse(text);
    } catch (const ConditionError& error) {
        return error.what();
    }
    return std::nullopt;
}

std::string choicesText(const EntityField& field) {
    return fmt::format("{} or {}", fmt::join(field.choices.first(field.choices.size() - 1), ", "),
                       field.choices.back());
}

} // namespace mapkiln
