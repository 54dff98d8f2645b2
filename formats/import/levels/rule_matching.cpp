#include "formats/import/levels/rule_matching.h"

#include <algorithm>

namespace mapkiln {

namespace {

bool hasFieldOfKind(const ImportRule& rule, const std::string& key, FieldKind kind) {
    return std::ranges::any_of(infoOf(rule.type).fields, [&](const EntityField* field) {
        return field->key == key && field->kind == kind;
    });
}

/// An empty Boolean is false, an empty map is the object's own, and an empty offset is 0. Tiled writes a
/// reference to nothing as 0.
bool lacksValue(const ImportRule& rule, const std::string& key, const std::string& value) {
    return value.empty()
               ? key != "map" && key != "offset" && key != kDoorsKey && key != kSwitchesKey &&
                     !hasFieldOfKind(rule, key, FieldKind::Boolean)
               : value == "0" && !rule.keys.contains("map") && hasFieldOfKind(rule, key, FieldKind::Position);
}

} // namespace

bool fits(const ImportRule& rule, const ObjectFacts& object) {
    return !rule.selector.isForTiles && !rule.ignoredField && rule.selector.match(object);
}

std::optional<RuleMatch> matchOf(std::span<const ImportRule> rules, std::size_t rule,
                                 const ObjectFacts& object) {
    std::optional<Captures> captures =
        rules[rule].ignoredField ? std::nullopt : rules[rule].selector.match(object);
    if (!captures) {
        return std::nullopt;
    }
    RuleMatch match{rule, std::move(*captures)};
    for (const auto& [key, value] : rules[rule].keys) {
        const std::string& text = match.values[key] = value.of(object, match.captures);
        // An edge that names no map has no neighbour.
        if (lacksValue(rules[rule], key, text) || (object.isEdge && key == "map" && text.empty())) {
            match.emptyKey = key;
        }
    }
    for (const FieldTest& test :
         rules[rule].arrival ? std::span(rules[rule].arrival->tests) : std::span<const FieldTest>()) {
        if (test.valueOfWarp && test.valueOfWarp->of(object, match.captures).empty()) {
            match.emptyKey = "at";
        }
    }
    return match;
}

std::optional<RuleMatch> ruleOfObject(std::span<const ImportRule> rules, const ObjectFacts& object) {
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        std::optional<RuleMatch> match =
            rules[rule].selector.isForTiles ? std::nullopt : matchOf(rules, rule, object);
        if (match && match->emptyKey.empty()) {
            return match;
        }
    }
    return std::nullopt;
}

ObjectFacts factsOfTile(const SourceLevel& level, const SourceLayer& layer, TileValue value) {
    const auto [set, id] = level.tileOf(value);
    ObjectFacts facts{.id = std::to_string(set != nullptr ? id : value),
                      .layer = layer.uniqueName(),
                      .map = level.bareName(),
                      .isInHiddenLayer = layer.isHidden};
    if (const auto named = layer.valueNames.find(value); named != layer.valueNames.end()) {
        facts.name = named->second;
    }
    if (set == nullptr) {
        return facts;
    }
    facts.tileSet = set->names.empty() ? "" : set->names.front();
    if (const auto tile = set->tiles.find(id); tile != set->tiles.end()) {
        facts.type = tile->second.type;
        facts.properties = tile->second.properties;
    }
    return facts;
}

std::optional<RuleMatch> ruleOfTile(std::span<const ImportRule> rules, const SourceLevel& level,
                                    const SourceLayer& layer, TileValue value) {
    std::optional<ObjectFacts> facts;
    for (std::size_t rule = 0; rule < rules.size() && value != layer.emptyValue; ++rule) {
        const Selector& selector = rules[rule].selector;
        if (!selector.isForTiles ||
            (selector.tiles && !selector.tiles->contains(level.meaningOf(layer, value)))) {
            continue;
        }
        if (!facts) {
            facts = factsOfTile(level, layer, value);
        }
        if (std::optional<RuleMatch> match = matchOf(rules, rule, *facts); match && match->emptyKey.empty()) {
            return match;
        }
    }
    return std::nullopt;
}

bool isRuledOutOfWalls(std::span<const ImportRule> rules, const SourceLevel& level, const SourceLayer& layer,
                       TileValue value) {
    const std::optional<RuleMatch> match = ruleOfTile(rules, level, layer, value);
    return match && rules[match->rule].effect != RuleEffect::Wall &&
           rules[match->rule].effect != RuleEffect::Ignored;
}

} // namespace mapkiln
