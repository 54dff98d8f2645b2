#include "formats/import/levels/entity_rule.h"

#include "bake/base/wording.h"
#include "formats/io/option_text.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

struct RuleKeys {
    std::vector<std::string_view> required = {};
    std::vector<std::string_view> optional = {};
};

/// A position is either another object or a pair of coordinates.
RuleKeys keysOfField(const EntityField& field, const EntityRule& rule) {
    return field.kind != FieldKind::Position || rule.keys.contains(std::string(field.key))
               ? RuleKeys{{field.key}}
               : RuleKeys{{"x", "y"}, {"map", "pixels"}};
}

std::string whyNeeded(const EntityField& field, EntityType type) {
    if (field.kind == FieldKind::Boolean) {
        return fmt::format("the {0} must have {1}=true, if it {2}, or {1}=false", toString(type), field.key,
                           lowerCase(field.label));
    }
    return field.kind == FieldKind::Position
               ? fmt::format("a {} must have {}=, or x= and y=", toString(type), field.key)
               : fmt::format("the {} must have {}=", toString(type), field.key);
}

/// The text before and after the first `separator`, without the spaces round either.
std::pair<std::string, std::optional<std::string>> cutAt(std::string_view text, std::string_view separator) {
    const auto bare = [](std::string_view part) { return std::string(TextSpan{part, {}}.trimmed().text); };
    const std::size_t at = text.find(separator);
    return {bare(text.substr(0, at)), at == std::string_view::npos
                                          ? std::nullopt
                                          : std::optional(bare(text.substr(at + separator.size())))};
}

[[noreturn]] void refuseRule(const EntityRule& rule, const std::string& cause) {
    throw UsageError(fmt::format("in the rule '{}', {}", rule.text, cause));
}

void parseSelector(const std::string& selector, EntityRule& rule) {
    constexpr std::string_view kTiles = "tiles ";
    if (selector.starts_with(kTiles)) {
        const auto [values, layer] = cutAt(selector.substr(kTiles.size()), " in ");
        if (rule.tiles = WallValues::parse(values); !rule.tiles) {
            refuseRule(rule, "the tiles must be listed as for --walls");
        }
        rule.layer = layer.value_or("");
        return;
    }
    const auto [object, condition] = cutAt(selector, " with ");
    rule.object = object;
    if (condition) {
        const auto [field, value] = cutAt(*condition, "=");
        if (!value) {
            refuseRule(rule, "'with' must be followed by FIELD=VALUE");
        }
        rule.condition = {field, *value};
    }
}

void checkRuleKeys(const EntityRule& rule) {
    std::vector<std::string_view> known;
    for (const EntityField* field : infoOf(rule.type).fields) {
        const auto [required, optional] = keysOfField(*field, rule);
        known.insert(known.end(), required.begin(), required.end());
        known.insert(known.end(), optional.begin(), optional.end());
    }
    for (const auto& [key, value] : rule.keys) {
        if (std::ranges::count(known, key) == 0) {
            refuseRule(rule, fmt::format("this {} has no '{}'", toString(rule.type), key));
        }
        if (rule.tiles && value.starts_with('@')) {
            refuseRule(rule, fmt::format("tiles have no field {}", value));
        }
    }
    for (const EntityField* field : infoOf(rule.type).fields) {
        for (const RuleKeys keys = keysOfField(*field, rule); const std::string_view key : keys.required) {
            // `inspect` leaves a question mark where only the user can know.
            if (!rule.keys.contains(std::string(key)) ||
                (field->kind == FieldKind::Boolean && rule.keys.at(std::string(key)) == "?")) {
                refuseRule(rule, whyNeeded(*field, rule.type));
            }
        }
    }
}

} // namespace

EntityRule EntityRule::parse(const std::string& text) {
    EntityRule rule{text};
    const auto [selector, meaning] = cutAt(text, " is ");
    if (!meaning || selector.empty()) {
        throw UsageError(fmt::format(
            "--rule takes a rule such as 'Door is lock, needs=@key, spends=true', not '{}'", text));
    }
    if (constexpr std::string_view kField = "field "; selector.starts_with(kField) && meaning == "ignored") {
        rule.ignoredField = selector.substr(kField.size());
        rule.ignores = true;
        return rule;
    }
    parseSelector(selector, rule);
    auto [word, rest] = cutAt(*meaning, ",");
    if (word == "ignored") {
        if (rest || rule.tiles) {
            refuseRule(rule, "only objects are ignored, and with no keys");
        }
        rule.ignores = true;
        return rule;
    }
    const EntityTypeInfo* info = findNamed(kNamedTypes, word);
    if (info == nullptr) {
        refuseRule(rule, fmt::format("'{}' is not one of {}, ignored", word, namesOf(kNamedTypes)));
    }
    rule.type = info->type;
    while (rest) {
        std::tie(word, rest) = cutAt(*rest, ",");
        const auto [key, value] = cutAt(word, "=");
        if (value.value_or("").empty() || !rule.keys.emplace(key, *value).second) {
            refuseRule(rule, fmt::format("'{}' must be KEY=VALUE, with each key once", word));
        }
    }
    checkRuleKeys(rule);
    return rule;
}

bool EntityRule::accountsFor(const std::string& field) const {
    // A class-valued property is held both whole and as members, "lock" and "lock.key".
    const auto overlaps = [&](const std::string& name) {
        return name == field || name.starts_with(field + '.') || field.starts_with(name + '.');
    };
    return overlaps(ignoredField) || (condition && overlaps(condition->first)) ||
           std::ranges::any_of(keys, [&](const auto& key) {
               return key.second.starts_with('@') && overlaps(key.second.substr(1));
           });
}

bool EntityRule::takesTile(const std::string& layerName, const ValueMeaning& meaning) const {
    return tiles && (layer.empty() || layerName == layer || layerName.ends_with('/' + layer)) &&
           tiles->contains(meaning);
}

} // namespace mapkiln
