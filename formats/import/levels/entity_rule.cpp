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

RuleKeys keysOfRule(const EntityRule& rule) {
    switch (rule.type) {
    case DungeonType::Item: return {{"item"}};
    case DungeonType::Lock: return {{"needs", "spends"}};
    case DungeonType::Warp:
        return rule.keys.contains("to") ? RuleKeys{{"to"}} : RuleKeys{{"x", "y"}, {"map", "pixels"}};
    case DungeonType::Ledge: return {{"toward"}};
    case DungeonType::Note: return {{"text"}};
    case DungeonType::Goal:
    case DungeonType::Marker: break;
    }
    return {};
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
    const RuleKeys wanted = keysOfRule(rule);
    for (const auto& [key, value] : rule.keys) {
        if (std::ranges::count(wanted.required, key) + std::ranges::count(wanted.optional, key) == 0) {
            refuseRule(rule, fmt::format("this {} has no '{}'", toString(rule.type), key));
        }
        if (rule.tiles && value.starts_with('@')) {
            refuseRule(rule, fmt::format("tiles have no field {}", value));
        }
    }
    for (const std::string_view key : wanted.required) {
        if (!rule.keys.contains(std::string(key))) {
            refuseRule(rule, key == "spends"
                                 ? "the lock must have spends=true, if it uses its key up, or spends=false"
                             : rule.type == DungeonType::Warp
                                 ? "a warp must have to=, or x= and y="
                                 : fmt::format("the {} must have {}=", toString(rule.type), key));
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
    parseSelector(selector, rule);
    auto [word, rest] = cutAt(*meaning, ",");
    const DungeonTypeInfo* info = findNamed(kDungeonTypes, word);
    if (info == nullptr) {
        refuseRule(rule, fmt::format("'{}' is not one of {}", word, namesOf(kDungeonTypes)));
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

bool EntityRule::takesTile(const std::string& layerName, const ValueMeaning& meaning) const {
    return tiles && (layer.empty() || layerName == layer || layerName.ends_with('/' + layer)) &&
           tiles->contains(meaning);
}

} // namespace mapkiln
