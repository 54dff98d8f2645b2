#include "formats/import/levels/selector.h"

#include "formats/io/option_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace mapkiln {

namespace {

FieldTest parseFieldTest(const std::string& text, std::optional<std::size_t> capturesOfWarp) {
    constexpr std::string_view kNo = "no ";
    auto [field, value] = cutAt(text, "=");
    FieldTest test{value ? FieldTest::Kind::Matches : FieldTest::Kind::Has};
    if (value && field.ends_with('!')) {
        test.kind = FieldTest::Kind::Differs;
        field = cutAt(field.substr(0, field.size() - 1), "=").first;
    } else if (!value && field.starts_with(kNo)) {
        test.kind = FieldTest::Kind::Lacks;
        field.erase(0, kNo.size());
    }
    if (field.empty()) {
        throw UsageError("'with' must be followed by FIELD, no FIELD, FIELD=VALUE or FIELD!=VALUE");
    }
    if (field.starts_with('.') && std::ranges::count(kBuiltInFields, field) == 0) {
        throw UsageError(
            fmt::format("'{}' is not one of the built-in fields {}", field, fmt::join(kBuiltInFields, ", ")));
    }
    test.field = TextPattern(field);
    if (value && value->empty()) {
        test.kind = test.kind == FieldTest::Kind::Matches ? FieldTest::Kind::Lacks : FieldTest::Kind::Has;
    } else if (value && capturesOfWarp && !value->starts_with('/') &&
               !RuleValue(*value, *capturesOfWarp).isConstant()) {
        test.valueOfWarp.emplace(*value, *capturesOfWarp);
    } else if (value) {
        test.value = TextPattern(*value);
    }
    return test;
}

/// An enum has both its name and its number, and a list has each of its members.
bool hasWantedValue(const FieldTest& test, const std::string& value, const std::string& stored,
                    Captures& captures) {
    if (test.kind == FieldTest::Kind::Has || test.kind == FieldTest::Kind::Lacks) {
        return !value.empty() && value != "[]";
    }
    const auto matches = [&](const std::string& text) { return test.value.matches(text, &captures); };
    return (value.starts_with('[') && std::ranges::any_of(membersOfField(value), matches)) ||
           matches(value) || (!stored.empty() && matches(stored));
}

/// Whether some field with a fitting name has a fitting value.
bool hasWantedField(const FieldTest& test, const ObjectFacts& object, Captures& captures) {
    if (const std::string* name = test.field.exact()) {
        const std::optional<std::string> value = findField(object, *name);
        const auto property = object.properties.find(*name);
        return value &&
               hasWantedValue(test, *value,
                              property != object.properties.end() ? property->second.stored : "", captures);
    }
    const std::size_t before = captures.size();
    return std::ranges::any_of(object.properties, [&](const auto& property) {
        captures.resize(before);
        return test.field.matches(property.first, &captures) &&
               hasWantedValue(test, property.second.value, property.second.stored, captures);
    });
}

bool isNegative(const FieldTest& test) {
    return test.kind == FieldTest::Kind::Lacks || test.kind == FieldTest::Kind::Differs;
}

} // namespace

Selector Selector::parse(const std::string& text, std::optional<std::size_t> capturesOfWarp) {
    constexpr std::string_view kTiles = "tiles ";
    Selector selector;
    std::optional<std::string> rest;
    std::tie(selector.head, rest) = cutAt(text, " with ");
    selector.isForTiles = selector.head.starts_with(kTiles);
    const auto [what, layer] = cutAt(selector.head.substr(selector.isForTiles ? kTiles.size() : 0), " in ");
    if (layer) {
        selector.layer.emplace(*layer);
    }
    if (!selector.isForTiles) {
        selector.type = TextPattern(what);
    } else if (what != "*" && !(selector.tiles = WallValues::parse(what))) {
        throw UsageError("the tiles must be listed as for --walls, or be * for all");
    }
    while (rest) {
        std::string test;
        std::tie(test, rest) = cutAt(*rest, " and ");
        selector.tests.push_back(parseFieldTest(test, capturesOfWarp));
    }
    return selector;
}

std::size_t Selector::captureCount() const {
    std::size_t count = type.captureCount() + (layer ? layer->captureCount() : 0);
    for (const FieldTest& test : tests) {
        count += isNegative(test) ? 0 : test.field.captureCount() + test.value.captureCount();
    }
    return count;
}

bool Selector::namesEdge() const {
    return std::ranges::count(kEdgeTypes, type.written()) > 0;
}

bool Selector::takesLayer(const std::string& name, Captures* captures) const {
    if (!layer) {
        return true;
    }
    for (std::size_t start = 0; !layer->matches(std::string_view(name).substr(start), captures);) {
        if (start = name.find('/', start) + 1; start == 0) {
            return false;
        }
    }
    return true;
}

bool Selector::names(const ObjectFacts& object, Captures* captures) const {
    if (isForTiles || object.isEdge != namesEdge()) {
        return false;
    }
    const std::string called = selectorOf(object);
    return (layer && captureCount() == 0 && called == head) ||
           (type.matches(called, captures) && takesLayer(object.layer, captures));
}

std::optional<Captures> Selector::match(const ObjectFacts& object) const {
    Captures captures;
    if (!(isForTiles ? takesLayer(object.layer, &captures) : names(object, &captures))) {
        return std::nullopt;
    }
    for (const FieldTest& test : tests) {
        if (Captures unused;
            hasWantedField(test, object, isNegative(test) ? unused : captures) == isNegative(test)) {
            return std::nullopt;
        }
    }
    return captures;
}

Selector Selector::boundTo(const ObjectFacts& warp, const Captures& captures) const {
    Selector bound = *this;
    for (FieldTest& test : bound.tests) {
        if (test.valueOfWarp) {
            test.value = TextPattern(quotedForRule(test.valueOfWarp->of(warp, captures)));
        }
    }
    return bound;
}

std::string Selector::text() const {
    std::string all = head;
    for (const FieldTest& test : tests) {
        all += &test == tests.data() ? " with " : " and ";
        all += (test.kind == FieldTest::Kind::Lacks ? "no " : "") + test.field.written();
        if (test.kind == FieldTest::Kind::Matches || test.kind == FieldTest::Kind::Differs) {
            all += (isNegative(test) ? "!=" : "=") + test.value.written();
        }
    }
    return all;
}

} // namespace mapkiln
