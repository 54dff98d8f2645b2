#include "formats/inspect/inspection.h"

#include "bake/base/wording.h"
#include "bake/checks/level_reach.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/linked_sources.h"
#include "formats/inspect/contents.h"
#include "formats/inspect/rule_suggestions.h"
#include "formats/inspect/wall_suggestions.h"
#include "formats/inspect/warp_survey.h"
#include "formats/maps/map_format.h"
#include "formats/native/linked_map.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

void noteMixedWallLayers(const ImportOptions& suggested, Inspection& inspection) {
    for (const Inspection::Layer& layer : inspection.layers) {
        const bool isTaken = inspection.source.empty() ? isNamedForWalls(layer.name)
                                                       : std::ranges::count(suggested.layers, layer.name) > 0;
        if (!suggested.walls && layer.values.size() > 1 && isTaken) {
            inspection.notes.push_back(fmt::format("the layer {} has {} values, and all are taken for walls; "
                                                   "if some are not, list the rest with --walls",
                                                   quotedList({layer.name}), layer.values.size()));
        }
    }
}

std::vector<Inspection::WarpRule> warpsOfFile(const SourceFile& file, const Import& import,
                                              const Inspection& inspection) {
    const std::optional<Link>& link = import.map.settings.link;
    if (inspection.levels.empty() || (inspection.objectTypes.empty() && inspection.levels.size() == 1)) {
        return {};
    }
    const ImportOptions options = withEdgesAsObjects(import.source.options);
    return surveyWarps(
        packed(link ? worldOfLink(*link, options, file.path) : readSourceWorld(file, options), file.path),
        import.source.options.rules, suggestRules(inspection));
}

/// The open end of a warp, in the level that the most other levels lead to.
std::optional<Cell> busiestArrivalIn(const Map& map) {
    const Packing& packing = map.settings.packing;
    std::map<const PackedLevel*, std::set<const PackedLevel*>> origins;
    std::pair<std::size_t, std::optional<Cell>> best;
    for (const auto& [id, warp] : named(map.entities)) {
        if (const std::optional<Cell> end = warp.to(); end && map.terrain.isOpen(*end)) {
            std::set<const PackedLevel*>& levels = origins[packing.levelAt(*end)];
            levels.insert(packing.levelAt(warp.cell()));
            best = levels.size() > best.first ? std::pair(levels.size(), end) : best;
        }
    }
    return best.second;
}

/// A guessed start may lie in a map that nothing leads from, and would then say nothing of the rules.
std::string outcomeOfGame(Map map) {
    const std::optional<Cell> arrival = map.isStartGuessed() ? busiestArrivalIn(map) : std::nullopt;
    map.entities.at(startId(0)).cell() = arrival.value_or(map.firstStart());
    const Reach reach(map);
    const std::vector<LevelReach> levels = reachOfLevels(map.settings.packing, map.terrain, reach);
    return fmt::format("from {}{}, {} of {} and {} of {} are reached", map.nameOf(map.firstStart()),
                       arrival ? ", the map that most others lead to" : "",
                       std::ranges::count_if(levels, &LevelReach::reachableCells),
                       counted(levels.size(), "map"), reach.cellCount(),
                       counted(reach.regions().openCells(), "open cell"));
}

bool endMostlyInWalls(std::span<const Inspection::WarpRule> rules) {
    int lead = 0;
    for (const Inspection::WarpRule& warps : rules) {
        lead += 2 * warps.inWalls - warps.resolved;
    }
    return lead > 0;
}

/// Where most warps would end on a layer's tiles, those tiles are the floor, and the empty cells are the
/// walls.
void surveyGame(const Link& link, const std::filesystem::path& file, ImportOptions& suggested,
                Inspection& inspection) {
    const auto surveyWith = [&](const ImportOptions& options) {
        return surveyWarps(packed(worldOfLink(link, withEdgesAsObjects(options), file), file), options.rules,
                           suggestRules(inspection));
    };
    inspection.warpRules = surveyWith(suggested);
    if (suggested.walls || !std::ranges::any_of(suggested.layers, isNamedForWalking) ||
        !endMostlyInWalls(inspection.warpRules)) {
        return;
    }
    suggested.walls = WallValues::parse("0");
    inspection.warpRules = surveyWith(suggested);
}

void tryOptions(Inspection& inspection, const std::function<Import()>& read) {
    try {
        const Import import = read();
        inspection.notes = import.source.noteTexts();
        inspection.layersTaken = import.source.layers;
    } catch (const FileError& error) {
        inspection.outcome =
            "it cannot be read yet: " + (inspection.source.empty() ? error.cause() : error.what());
    }
    inspection.rules = suggestRules(inspection);
    inspection.ignoreRules = suggestIgnoreRules(inspection);
}

} // namespace

Inspection inspect(const SourceFile& file, const ImportOptions& options) {
    // Only a file with levels is worth listing when its walls cannot be read.
    if (formatOf(file).readLevels == nullptr || !formatOf(file).has.layers) {
        importMap(file, options);
    }
    Inspection inspection = contentsOfMap(file, options);
    ImportOptions suggested = options;
    if (formatOf(file).has.layers) {
        suggestWallsOfFile(inspection, suggested);
    }
    inspection.suggested = suggested.texts();
    tryOptions(inspection, [&] {
        Import import = importMap(file, suggested);
        const Tiles tiles = import.map.unpaddedTiles();
        inspection.outcome =
            fmt::format("{}; {} of {} cells are walls; the start is {}", toString(MapShape::of(import.map)),
                        std::ranges::count(tiles.values(), Tile::Wall), tiles.size().area(),
                        import.map.nameOf(import.map.firstStart()));
        inspection.warpRules = warpsOfFile(file, import, inspection);
        return import;
    });
    noteMixedWallLayers(suggested, inspection);
    return inspection;
}

Inspection inspectGame(const std::filesystem::path& source, const ImportOptions& options) {
    // The link stands in the current folder, and is named as the source is, for the sake of messages.
    const std::filesystem::path file =
        source.has_filename() ? source.filename() : source.parent_path().filename();
    const Link link{{{toUtf8(source)}}};
    Inspection inspection = contentsOfSources(link, options, file);
    inspection.source = toUtf8(source);
    ImportOptions suggested = options;
    suggestWallsOfGame(inspection, suggested);
    tryOptions(inspection, [&] {
        surveyGame(link, file, suggested, inspection);
        // The first rule that fits is taken, so a warp's must come before any that ignores objects.
        auto place = std::ranges::find_if(suggested.rules, [](const ImportRule& rule) {
            return rule.effect == RuleEffect::Ignored && !rule.selector.isForTiles;
        });
        for (const Inspection::WarpRule& warps : inspection.warpRules) {
            if (!warps.isGiven && warps.resolved > 0 && std::ssize(suggested.rules) < kRuleLimit.max) {
                place = suggested.rules.insert(place, ImportRule::parse(warps.rule)) + 1;
            }
        }
        Import import = linkTo(std::array{source}, suggested, file);
        inspection.outcome = outcomeOfGame(import.map);
        return import;
    });
    inspection.suggested = suggested.texts();
    for (const std::filesystem::path& table : options.warpTables) {
        inspection.suggested.emplace_back("warps", toUtf8(table));
    }
    std::erase_if(inspection.rules, [&](const std::string& rule) {
        return std::ranges::count(suggested.rules, rule, &ImportRule::text) > 0;
    });
    noteMixedWallLayers(suggested, inspection);
    return inspection;
}

} // namespace mapkiln
