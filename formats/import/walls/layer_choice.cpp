#include "formats/import/walls/layer_choice.h"

#include "formats/import/levels/plain_names.h"
#include "formats/io/json_reader.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

namespace mapkiln {

namespace {

using LayerPlaces = std::vector<std::size_t>;

LayerPlaces layersWhere(const SourceLevel& level, SourceLayer::Kind kind,
                        const std::function<bool(const SourceLayer&)>& matches = {}) {
    LayerPlaces found;
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        if (level.layers[index].kind == kind && (!matches || matches(level.layers[index]))) {
            found.push_back(index);
        }
    }
    return found;
}

LayerPlaces layersNamed(const SourceLevel& level, const std::string& wanted) {
    using enum SourceLayer::Kind;
    const std::array<std::function<bool(const SourceLayer&)>, 2> tests{
        [&](const SourceLayer& layer) { return layer.uniqueName() == wanted; },
        [&](const SourceLayer& layer) { return ("/" + layer.name).ends_with("/" + wanted); }};
    for (const SourceLayer::Kind kind : {Cells, Objects}) {
        for (const auto& test : tests) {
            LayerPlaces found = layersWhere(level, kind, test);
            if (found.size() > 1) {
                throw UnknownLayer(level.file, "more than one layer is named " + jsonQuoted(wanted),
                                   layerNamesOf(level));
            }
            if (!found.empty()) {
                return found;
            }
        }
    }
    const auto isInGroup = [&](const SourceLayer& layer) { return layer.name.starts_with(wanted + "/"); };
    LayerPlaces found = layersWhere(level, Cells, isInGroup);
    std::ranges::copy(layersWhere(level, Objects, isInGroup), std::back_inserter(found));
    return !found.empty() ? found : layersWhere(level, Cells, [&](const SourceLayer& layer) {
        return lowerCase("/" + layer.name).ends_with(lowerCase("/" + wanted));
    });
}

LayerChoice askedLayers(const SourceLevel& level, const ImportOptions& options) {
    LayerChoice choice{LayerChoice::Reason::Asked, {}, options.walls};
    std::set<std::size_t> layers;
    for (const std::string& wanted : options.layers) {
        if (const LayerPlaces found = layersNamed(level, wanted); !found.empty()) {
            layers.insert(found.begin(), found.end());
            choice.found.push_back(wanted);
        }
    }
    choice.layers.assign(layers.begin(), layers.end());
    return choice;
}

std::optional<LayerChoice> guessedLayers(const SourceLevel& level, const ImportOptions& options) {
    using enum LayerChoice::Reason;
    const LayerPlaces cells = layersWhere(level, SourceLayer::Kind::Cells);
    if (options.walls && options.walls->text() == WallValues::kSolid && !cells.empty()) {
        return LayerChoice{ByValues, cells, options.walls};
    }
    LayerPlaces named = layersWhere(level, SourceLayer::Kind::Cells,
                                    [](const SourceLayer& layer) { return isNamedForWalls(layer.name); });
    // Objects have no values, so a list of values asks for cells.
    if (named.empty() && !options.walls) {
        named = layersWhere(level, SourceLayer::Kind::Objects, [](const SourceLayer& layer) {
            return isNamedForWalls(layer.name) && !layer.objects.empty();
        });
    }
    if (named.size() == 1) {
        return LayerChoice{NamedForWalls, named, options.walls};
    }
    const bool marksSolidTiles = std::ranges::any_of(
        level.tileSets, [](const auto& entry) { return !entry.second->solidBecause.empty(); });
    if (!cells.empty() &&
        (options.walls ? !options.walls->hasStoredNumbers() : marksSolidTiles && named.empty())) {
        return LayerChoice{ByValues, cells,
                           options.walls ? options.walls : WallValues::parse(WallValues::kSolid)};
    }
    return std::nullopt;
}

} // namespace

UnknownLayer::UnknownLayer(const std::filesystem::path& file, const std::string& cause,
                           std::vector<std::string> layers)
    : FileError(file, fmt::format("{}; choose with --layer among {}", cause, quotedList(layers, 40))),
      layers_(std::move(layers)) {}

std::vector<std::string> layerNamesOf(const SourceLevel& level) {
    std::vector<std::string> names;
    for (const SourceLayer::Kind kind : {SourceLayer::Kind::Cells, SourceLayer::Kind::Objects}) {
        for (const std::size_t index : layersWhere(level, kind)) {
            names.push_back(level.layers[index].uniqueName());
        }
    }
    return names;
}

LayerChoice chooseLayers(const SourceLevel& level, const ImportOptions& options) {
    const auto makesWalls = [](const ImportRule& rule) { return rule.effect == RuleEffect::Wall; };
    const bool hasWallRule = std::ranges::any_of(options.rules, makesWalls);
    if (hasWallRule && options.layers.empty() && !options.walls) {
        return {LayerChoice::Reason::Asked};
    }
    const std::optional<LayerChoice> choice =
        options.layers.empty() ? guessedLayers(level, options) : askedLayers(level, options);
    if (choice && !choice->layers.empty()) {
        return *choice;
    }
    if (hasWallRule && !options.layers.empty()) {
        return {LayerChoice::Reason::Asked};
    }
    const LayerPlaces cells = layersWhere(level, SourceLayer::Kind::Cells);
    if (options.isOneOfMany && !options.layers.empty() && cells.size() == 1) {
        const std::string& name = level.layers[cells.front()].name;
        if (!name.empty() && !mentionsWalls(name)) {
            return {LayerChoice::Reason::Unclear};
        }
    }
    return cells.size() == 1 ? LayerChoice{LayerChoice::Reason::OnlyOne, cells, options.walls}
                             : LayerChoice{LayerChoice::Reason::Unclear};
}

} // namespace mapkiln
