#include "formats/import/levels/import_rule.h"

#include "bake/base/wording.h"
#include "formats/io/option_text.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <tuple>

namespace mapkiln {

namespace {

struct EffectInfo {
    std::string_view name;
    RuleEffect effect;
    std::array<std::string_view, 2> keys = {};
};

constexpr std::array kEffects{
    EffectInfo{"start", RuleEffect::Start},
    EffectInfo{"way-out", RuleEffect::WayOut, {kOptionalField.key}},
    EffectInfo{"wall", RuleEffect::Wall},
    EffectInfo{"floor", RuleEffect::Floor},
    EffectInfo{"fence", RuleEffect::Fence, {"sides"}},
    EffectInfo{"one-sided", RuleEffect::OneSided, {"enter", "leave"}},
    EffectInfo{"ignored", RuleEffect::Ignored},
};

std::vector<std::string_view> knownKeysOf(const ImportRule& rule) {
    std::vector<std::string_view> known;
    if (rule.effect != RuleEffect::NewEntity) {
        const EffectInfo& info = *std::ranges::find(kEffects, rule.effect, &EffectInfo::effect);
        std::ranges::remove_copy(info.keys, std::back_inserter(known), std::string_view());
        return known;
    }
    for (const EntityField* field : infoOf(rule.type).fields) {
        if (!field->isSetByImport) {
            known.push_back(field->key);
        }
        if (field->kind == FieldKind::Position) {
            known.insert(known.end(), {"at", "x", "y", "map", "pixels", "offset"});
        }
    }
    if (rule.type == EntityType::Switch || rule.type == EntityType::Gate) {
        known.push_back(rule.type == EntityType::Switch ? kDoorsKey : kSwitchesKey);
    }
    return known;
}

/// A position is another object, or a pair of coordinates.
void requireOneEnd(const ImportRule& rule, const EntityField& field) {
    const bool hasX = rule.keys.contains("x");
    const std::array ways{rule.keys.contains(std::string(field.key)), rule.arrival.has_value(), hasX};
    if (std::ranges::count(ways, true) != 1 || hasX != rule.keys.contains("y")) {
        throw UsageError(fmt::format("a {} must have {}=, or x= and y=, or at=, and only one of those",
                                     toString(rule.type), field.key));
    }
    if (!hasX && rule.keys.contains("pixels")) {
        throw UsageError("pixels= goes only with x= and y=");
    }
    if (const auto offset = rule.keys.find("offset");
        offset != rule.keys.end() && offset->second.isConstant() && offset->second.written() != "keep" &&
        !numberIn<int>(offset->second.written())) {
        throw UsageError("offset= takes keep, or a number of cells");
    }
}

void requireFieldKey(const ImportRule& rule, const EntityField& field) {
    const auto given = rule.keys.find(std::string(field.key));
    // A switch without a flag gets one that is named after the switch.
    const bool isMissing = given == rule.keys.end() && !field.mayBeOmitted && &field != &kFlagField;
    if (field.kind == FieldKind::Condition && given != rule.keys.end() && given->second.isConstant()) {
        if (const std::optional<std::string> fault = whyNoCondition(given->second.of({}, {}))) {
            throw UsageError(fmt::format("the condition is faulty: {}", *fault));
        }
    }
    if (field.kind == FieldKind::Position) {
        requireOneEnd(rule, field);
    } else if (field.kind == FieldKind::Boolean) {
        // `inspect` leaves a question mark where only the user can know.
        if (isMissing || (given != rule.keys.end() && given->second.written() == "?")) {
            throw UsageError(fmt::format("the {0} must have {1}=true, if it {2}, or {1}=false",
                                         toString(rule.type), field.key, lowerCase(field.label)));
        }
    } else if (!field.choices.empty() && given != rule.keys.end() && given->second.written() == "?") {
        throw UsageError(fmt::format("{}= takes {}", field.key, choicesText(field)));
    } else if (isMissing) {
        throw UsageError(fmt::format("the {} must have {}=", toString(rule.type), field.key));
    }
}

void requireSides(const ImportRule& rule) {
    for (const auto& [key, value] : rule.keys) {
        if (value.isConstant() && !sidesNamed(value.of({}, {}))) {
            throw UsageError(fmt::format("{}= takes {}", key, kSidesHelp));
        }
    }
    if (rule.keys.empty() && rule.effect == RuleEffect::OneSided) {
        throw UsageError("a one-sided cell must have enter=, leave= or both");
    }
    if (rule.keys.empty() && rule.effect == RuleEffect::Fence && rule.selector.isForTiles) {
        throw UsageError("a tile's fence must have sides=");
    }
}

void parseEffect(const std::string& word, ImportRule& rule) {
    if (const EffectInfo* effect = findNamed(kEffects, word)) {
        rule.effect = effect->effect;
        rule.type = rule.effect == RuleEffect::WayOut ? EntityType::Warp : rule.type;
    } else if (const EntityTypeInfo* info = findNamed(kNamedTypes, word)) {
        rule.type = info->type;
    } else {
        throw UsageError(
            fmt::format("'{}' is not one of {}, {}", word, namesOf(kNamedTypes), namesOf(kEffects)));
    }
}

void parseKey(const std::string& text, const std::string& effect, ImportRule& rule) {
    const auto [key, value] = cutAt(text, "=");
    if (value.value_or("").empty() || rule.keys.contains(key) || (key == "at" && rule.arrival)) {
        throw UsageError(fmt::format(
            "'{}' must be KEY=VALUE, with each key once; put a value that has a comma in quotes", text));
    }
    if (const std::vector<std::string_view> known = knownKeysOf(rule); std::ranges::count(known, key) == 0) {
        throw UsageError(known.empty() ? fmt::format("this {} has no '{}', or any other key", effect, key)
                                       : fmt::format("this {} has no '{}'; its keys are {}", effect, key,
                                                     fmt::join(known, ", ")));
    }
    if (key != "at") {
        rule.keys.emplace(key, RuleValue(*value, rule.selector.captureCount()));
    } else if (rule.arrival = Selector::parse(*value, rule.selector.captureCount());
               rule.arrival->isForTiles) {
        throw UsageError("at= selects an object, and not tiles");
    }
}

void parseParts(const std::string& selector, const std::string& meaning, ImportRule& rule) {
    if (constexpr std::string_view kField = "field "; selector.starts_with(kField) && meaning == "ignored") {
        rule.ignoredField.emplace(selector.substr(kField.size()));
        rule.effect = RuleEffect::Ignored;
        return;
    }
    rule.selector = Selector::parse(selector);
    auto [effect, rest] = cutAt(meaning, ",");
    parseEffect(effect, rule);
    while (rest) {
        std::string key;
        std::tie(key, rest) = cutAt(*rest, ",");
        parseKey(key, effect, rule);
    }
    if (rule.makesTerrain()) {
        requireSides(rule);
    }
    if (rule.effect == RuleEffect::NewEntity) {
        std::ranges::for_each(infoOf(rule.type).fields,
                              [&](const EntityField* field) { requireFieldKey(rule, *field); });
    }
}

} // namespace

ImportRule ImportRule::parse(const std::string& text) {
    ImportRule rule{text};
    const auto [selector, meaning] = cutAt(text, " is ");
    if (!meaning || selector.empty()) {
        throw UsageError(fmt::format(
            "--rule takes a rule such as 'Door is lock, needs=@key, spends=true', not '{}'", text));
    }
    try {
        parseParts(selector, *meaning, rule);
    } catch (const UsageError& error) {
        throw UsageError(fmt::format("in the rule '{}', {}", text, error.what()));
    }
    return rule;
}

bool ImportRule::isSameForAll() const {
    return !arrival && std::ranges::all_of(keys, [](const auto& key) { return key.second.isConstant(); });
}

std::vector<std::string> ImportRule::fieldsUsed() const {
    std::vector<std::string> fields;
    for (const FieldTest& test : selector.tests) {
        if (test.field.exact() != nullptr) {
            fields.push_back(*test.field.exact());
        }
    }
    for (const auto& [key, value] : keys) {
        std::ranges::copy(value.fields(), std::back_inserter(fields));
    }
    for (const FieldTest& test : arrival ? std::span(arrival->tests) : std::span<const FieldTest>()) {
        if (test.valueOfWarp) {
            std::ranges::copy(test.valueOfWarp->fields(), std::back_inserter(fields));
        }
    }
    return fields;
}

bool ImportRule::usesProperties() const {
    return std::ranges::any_of(selector.tests,
                               [](const FieldTest& test) { return test.field.exact() == nullptr; }) ||
           std::ranges::any_of(fieldsUsed(), [](const std::string& field) {
               return !field.starts_with('.') || field == ".type";
           });
}

bool ImportRule::accountsFor(const std::string& field) const {
    // A class-valued property is held both whole and as members, "lock" and "lock.key".
    const auto overlaps = [&](const std::string& name) {
        return name == field || name.starts_with(field + '.') || field.starts_with(name + '.');
    };
    if (ignoredField) {
        return ignoredField->exact() != nullptr ? overlaps(*ignoredField->exact())
                                                : ignoredField->matches(field);
    }
    return std::ranges::any_of(selector.tests,
                               [&](const FieldTest& test) { return test.field.matches(field); }) ||
           std::ranges::any_of(fieldsUsed(), overlaps);
}

std::optional<Sides> sidesNamed(std::string_view list) {
    constexpr std::uint8_t kAll = 15;
    static const std::map<std::string_view, std::uint8_t> kBits{
        {"north", 1}, {"up", 1},    {"top", 1},    {"n", 1},      {"east", 2}, {"right", 2},
        {"e", 2},     {"south", 4}, {"down", 4},   {"bottom", 4}, {"s", 4},    {"west", 8},
        {"left", 8},  {"w", 8},     {"all", kAll}, {"none", 0},   {"", 0}};
    std::string words = lowerCase(list);
    std::ranges::replace_if(
        words, [](unsigned char character) { return std::ispunct(character) != 0; }, ' ');
    const bool isNegated = words.starts_with("not ");
    Sides sides;
    for (const TextSpan& word : split({std::string_view(words).substr(isNegated ? 4 : 0), {}}, ' ')) {
        const auto known = kBits.find(word.text);
        if (known == kBits.end()) {
            return std::nullopt;
        }
        sides.bits |= known->second;
    }
    sides.bits ^= isNegated ? kAll : 0;
    return sides;
}

} // namespace mapkiln
