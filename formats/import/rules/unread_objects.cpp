#include "formats/import/rules/unread_objects.h"

#include "bake/base/cell_sort.h"
#include "bake/base/wording.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/levels/rule_matching.h"
#include "formats/import/rules/tiled_entities.h"
#include "formats/io/json_reader.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// A spawn is the player's only if the start was put on it.
bool isStart(const PlacedObject& object, const BareGrid& grid, const Map& map) {
    const std::optional<int> rank = startRankOf(object.name, object.type);
    const bool isChosen = std::ranges::any_of(grid.source.options.starts, [&](const std::string& start) {
        return lowerCase(object.name) == lowerCase(start) || lowerCase(object.type) == lowerCase(start);
    });
    return isChosen || (rank && (*rank < kRankOfSpawn || object.cell == map.firstStart()));
}

/// A field such as "count" may change what a lock does, and a misspelt "key" would leave its door open.
std::vector<std::string> unreadFieldsOf(const PlacedObject& object, std::span<const ImportRule> rules) {
    const auto first =
        std::ranges::find_if(rules, [&](const ImportRule& rule) { return fits(rule, object); });
    if (first == rules.end() || object.isEdge || object.tileRule || !hasRulesOfPlay(first->type)) {
        return {};
    }
    std::vector<std::string> fields;
    for (const auto& property : object.properties) {
        const std::string& field = property.first;
        if (field != selectorOf(object) && !fieldOf(object, field).empty() &&
            std::ranges::none_of(rules, [&](const ImportRule& rule) {
                return (rule.ignoredField || rule.selector.names(object)) && rule.accountsFor(field);
            })) {
            fields.push_back(field);
        }
    }
    return fields;
}

Unread unreadAt(std::string what, std::vector<Cell> cells, const Map& map) {
    std::erase_if(cells, [&](Cell cell) { return !map.geometry().contains(cell); });
    sortAndDeduplicate(cells);
    return {std::move(what), std::move(cells)};
}

} // namespace

std::vector<Unread> unreadObjectsIn(const BareGrid& grid, std::span<const ImportRule> rules,
                                    const std::set<std::string>& warpEnds, const Map& map) {
    std::map<std::string, std::vector<Cell>> byType;
    std::map<std::pair<std::string, std::string>, std::vector<Cell>> byField;
    for (const PlacedObject& object : grid.objects) {
        for (std::string& field : unreadFieldsOf(object, rules)) {
            byField[{selectorOf(object), std::move(field)}].push_back(object.cell);
        }
        if (!object.tileRule && !object.isEdge && !object.isWall && !object.type.starts_with(kOwnPrefix) &&
            !warpEnds.contains(selectorOf(object)) &&
            std::ranges::none_of(rules, [&](const ImportRule& rule) { return fits(rule, object); }) &&
            !isStart(object, grid, map)) {
            byType[selectorOf(object)].push_back(object.cell);
        }
    }
    std::vector<Unread> unread;
    for (auto& [type, cells] : byType) {
        std::string what = fmt::format(
            "No rule says what {} of the type {} {}; write one, or '{} is ignored'",
            counted(cells.size(), "object"), jsonQuoted(type), cells.size() == 1 ? "is" : "are", type);
        unread.push_back(unreadAt(std::move(what), std::move(cells), map));
    }
    for (auto& [key, cells] : byField) {
        const auto& [type, field] = key;
        std::string what = fmt::format(
            "No rule uses the field {} of {} of the type {}; use it, or write 'field {} is ignored'",
            jsonQuoted(field), counted(cells.size(), "object"), jsonQuoted(type), field);
        unread.push_back(unreadAt(std::move(what), std::move(cells), map));
    }
    return unread;
}

} // namespace mapkiln
