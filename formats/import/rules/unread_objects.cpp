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
    const std::string chosen = lowerCase(grid.source.options.start.value_or(""));
    const bool isChosen =
        !chosen.empty() && (lowerCase(object.name) == chosen || lowerCase(object.type) == chosen);
    return isChosen || (rank && (*rank < kRankOfSpawn || object.cell == map.firstStart()));
}

} // namespace

std::vector<Unread> unreadObjectsIn(const BareGrid& grid, std::span<const EntityRule> rules,
                                    const std::set<std::string>& warpEnds, const Map& map) {
    std::map<std::string, std::vector<Cell>> byType;
    for (const PlacedObject& object : grid.objects) {
        if (!object.tileRule && !object.isWall && !object.type.starts_with(kOwnPrefix) &&
            !warpEnds.contains(selectorOf(object)) &&
            std::ranges::none_of(rules, [&](const EntityRule& rule) { return fits(rule, object); }) &&
            !isStart(object, grid, map)) {
            byType[selectorOf(object)].push_back(object.cell);
        }
    }
    std::vector<Unread> unread;
    for (auto& [type, cells] : byType) {
        std::string what = fmt::format(
            "No rule says what {} of the type {} {}; write one, or '{} is ignored'",
            counted(cells.size(), "object"), jsonQuoted(type), cells.size() == 1 ? "is" : "are", type);
        std::erase_if(cells, [&](Cell cell) { return !map.geometry().contains(cell); });
        sortAndDeduplicate(cells);
        unread.push_back({std::move(what), std::move(cells)});
    }
    return unread;
}

} // namespace mapkiln
