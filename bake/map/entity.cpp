#include "bake/map/entity.h"

#include "bake/base/wording.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace mapkiln {

namespace {

std::string phraseOf(const EntityField& field, const BasicFieldValue<std::string>& value) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        return std::string(*flag ? field.key : field.whenUnset);
    }
    if (const auto* position = std::get_if<std::optional<std::string>>(&value)) {
        return *position ? fmt::format("{} {}", field.key, **position) : std::string(field.whenUnset);
    }
    return valueText(value);
}

} // namespace

std::string toString(const BasicEntity<std::string>& entity, std::size_t cellCount) {
    const EntityTypeInfo& info = entity.info();
    fmt::dynamic_format_arg_store<fmt::format_context> phrases;
    for (const EntityField* field : info.fields) {
        phrases.push_back(fmt::arg(std::string(field->key).c_str(), phraseOf(*field, entity[*field])));
    }
    std::string description =
        entity.isBroken() ? std::string(kBrokenField.key) : fmt::vformat(info.description, phrases);
    for (const EntityField* field : info.fields) {
        if (field->mayBeOmitted && field->kind == FieldKind::Boolean && !entity.isOmitted(*field)) {
            description.append(", ").append(field->key);
        }
    }
    return fmt::format("{} at {}{}{}{}", info.name, entity.cell(),
                       cellCount > 1 ? fmt::format(" ({})", counted(cellCount, "cell")) : "",
                       description.empty() ? "" : ", ", description);
}

std::string toString(const Entity& entity) {
    return describe(entity, [](Cell cell) { return toString(cell); });
}

} // namespace mapkiln
