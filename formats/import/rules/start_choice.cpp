#include "formats/import/rules/start_choice.h"

#include "bake/checks/assumptions.h"
#include "bake/paths/regions.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/levels/rule_matching.h"
#include "formats/import/rules/level_finder.h"
#include "formats/io/json_reader.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace mapkiln {

namespace {

/// For LEVEL:X,Y in a world of several levels. A cell past the level's edge would lie in some other level.
std::optional<Cell> cellInNamedLevel(const std::string& text, const SourceInfo& source,
                                     const std::filesystem::path& file) {
    const std::size_t colon = text.rfind(':');
    const std::optional<Cell> own =
        colon != std::string::npos ? source.packing.cellNamed(text.substr(colon + 1)) : std::nullopt;
    if (!own || source.packing.levels().empty()) {
        return std::nullopt;
    }
    const std::string name = text.substr(0, colon);
    const PackedLevel* level = source.packing.find(LevelId::named(name));
    if (level == nullptr) {
        LevelFinder finder(source);
        const std::vector<std::size_t>& found = finder.named(name, file.parent_path());
        if (found.size() != 1) {
            throw FileError(file,
                            fmt::format("the start, {}, is in {}, and {} that name", text, jsonQuoted(name),
                                        found.empty() ? "no map has" : "several maps have"));
        }
        level = &source.packing.levels()[found.front()];
    }
    if (source.packing.levels().size() > 1 && !level->area.contains(level->worldCell(*own))) {
        throw FileError(file, fmt::format("the start, {}, is outside {}, a map of {} cells", text,
                                          level->name(), toString(level->area.size)));
    }
    return level->worldCell(*own);
}

} // namespace

std::string labelOf(const ObjectFacts& object) {
    return object.name.empty() ? object.type : object.name;
}

Cell guessedStart(const Terrain& terrain) {
    const Regions regions(terrain);
    return regions.count() == 0 ? Cell{} : regions.firstCellOf(regions.largest());
}

bool hasSeveralLargeAreas(const Terrain& terrain) {
    const Regions regions(terrain);
    int large = 0;
    for (int index = 0; index < regions.count(); ++index) {
        large += isLargeArea(regions.sizeOf(Regions::Id{index}), regions.sizeOf(regions.largest())) ? 1 : 0;
    }
    return large > 1;
}

const PlacedObject* startObjectIn(BareGrid& grid) {
    std::map<int, std::vector<const PlacedObject*>> byRank;
    for (const PlacedObject& object : grid.objects) {
        const std::optional<int> rank = startRankOf(object.name, object.type);
        if (rank && grid.tiles.cells().contains(object.cell)) {
            byRank[*rank].push_back(&object);
        } else if (rank) {
            grid.source.note(fmt::format("the object {} is outside the map, so it is not the start",
                                         jsonQuoted(labelOf(object))));
        }
    }
    if (byRank.empty()) {
        return nullptr;
    }
    const auto& [rank, best] = *byRank.begin();
    if (rank == kRankOfSpawn && best.size() > 1) {
        grid.source.note(
            fmt::format("{} objects are spawns, and it is not clear that any is the player's", best.size()));
        return nullptr;
    }
    // "start 0" comes before "start 1".
    const PlacedObject* start =
        std::ranges::min(best, {}, [](const PlacedObject* object) { return object->name; });
    grid.source.note(fmt::format("the start is the object {}, at {}{}", jsonQuoted(labelOf(*start)),
                                 grid.source.packing.nameOf(start->cell),
                                 best.size() == 1
                                     ? ""
                                     : fmt::format(", the first of {}; --start picks another", best.size())),
                     ImportNote::Topic::Start);
    return start;
}

std::vector<Cell> ruledStartsIn(BareGrid& grid, std::span<const ImportRule> rules) {
    std::vector<Cell> cells;
    if (std::ranges::count(rules, RuleEffect::Start, &ImportRule::effect) == 0) {
        return cells;
    }
    for (const PlacedObject& object : grid.objects) {
        const std::optional<RuleMatch> match =
            object.tileRule ? RuleMatch{*object.tileRule} : ruleOfObject(rules, object);
        if (!match || rules[match->rule].effect != RuleEffect::Start) {
            continue;
        }
        if (!grid.source.packing.levels()[object.part].area.contains(object.cell)) {
            grid.source.note(fmt::format("the object {} is outside its map, so it is not a start",
                                         jsonQuoted(labelOf(object))),
                             ImportNote::Topic::Rules);
            continue;
        }
        for (const Cell cell : object.tileRule ? object.area : CellRect::around(object.cell, 0)) {
            kStartLimit.check(cells.size() + 1, grid.source.origins[object.part].file, object.location);
            cells.push_back(cell);
        }
    }
    return cells;
}

void placeStarts(std::span<const Cell> cells, Map& map) {
    std::vector<Start> starts = map.starts();
    if (map.profile.player == Player::Walker) {
        starts.resize(cells.size());
    }
    for (std::size_t nth = 0; nth < std::min(cells.size(), starts.size()); ++nth) {
        starts[nth].cell = cells[nth];
    }
    assignStarts(map.entities, starts);
    map.settings.guessedStart.reset();
}

Cell startNamed(const std::string& text, const BareGrid& grid, const std::filesystem::path& file) {
    std::optional<Cell> cell = cellInNamedLevel(text, grid.source, file);
    cell = cell ? cell : grid.source.packing.cellNamed(text);
    std::set<std::string> labels;
    for (const auto field : {&ObjectFacts::name, &ObjectFacts::type}) {
        std::vector<Cell> cells;
        for (const PlacedObject& object : grid.objects) {
            labels.insert(object.*field);
            if (!cell && lowerCase(object.*field) == lowerCase(text)) {
                cells.push_back(object.cell);
            }
        }
        if (cells.size() > 1) {
            throw FileError(
                file,
                fmt::format("{} objects are called {}, such as those at {} and at {}; give --start as a cell",
                            cells.size(), jsonQuoted(text), grid.source.packing.nameOf(cells[0]),
                            grid.source.packing.nameOf(cells[1])));
        }
        cell = cells.empty() ? cell : cells.front();
    }
    if (labels.erase(""); !cell) {
        throw FileError(
            file,
            fmt::format("--start takes X,Y, LEVEL:X,Y or an object's name or type, and {} is none of those{}",
                        jsonQuoted(text),
                        labels.empty() ? ""
                                       : "; the objects are " + quotedList({labels.begin(), labels.end()})));
    }
    if (!grid.tiles.cells().contains(*cell)) {
        throw FileError(file, fmt::format("the start, {}, is outside the map, which runs from 0,0 to {}",
                                          text, toString(grid.tiles.cells().last())));
    }
    return *cell;
}

} // namespace mapkiln
