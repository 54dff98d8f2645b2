#include "formats/inspect/inspection.h"

#include "formats/import/levels/plain_names.h"
#include "formats/import/walls/level_walls.h"
#include "formats/inspect/rule_suggestions.h"
#include "formats/maps/map_format.h"
#include "formats/sources/rereading.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <string_view>

namespace mapkiln {

namespace {

class ContentsReader {
public:
    ContentsReader(Inspection& inspection, const std::filesystem::path& file)
        : inspection_(inspection), file_(file), decoder_(file) {}

    void add(const SourceLevel& level) {
        inspection_.levels.push_back(level.name);
        for (const auto& [first, set] : level.tileSets) {
            const std::int64_t solid = std::ranges::count_if(
                set->tiles, [](const auto& tile) { return !tile.second.solidBecause.empty(); });
            entryOf(inspection_.tileSets, sets_, set->names.front(),
                    {set->names.front(), first, solid, set->whyUnread});
        }
        for (const SourceLayer& layer : level.layers) {
            if (layer.kind != SourceLayer::Kind::Art) {
                addLayer(level, layer,
                         entryOf(inspection_.layers, layers_, layer.uniqueName(),
                                 {layer.uniqueName(), layer.kind, layer.isHidden}));
            }
        }
    }

private:
    using Index = std::map<std::string, std::size_t>;

    template <typename Entry>
    Entry& entryOf(std::vector<Entry>& entries, Index& index, const std::string& key, Entry fresh) {
        const auto [place, isNew] = index.try_emplace(key, entries.size());
        if (isNew) {
            kObjectBytesLimit.check(bytes_ += sizeof(Entry) + 128 + 3 * key.size(), file_);
            entries.push_back(std::move(fresh));
        }
        return entries[place->second];
    }

    void addLayer(const SourceLevel& level, const SourceLayer& layer, Inspection::Layer& entry) {
        std::map<TileValue, std::int64_t> counts;
        forEachTile(layer.chunks ? decoder_.decode(level, layer) : std::vector<Chunk>{},
                    [&](Cell /*cell*/, TileValue value, SourceLocation location) {
                        ++counts[value & layer.valueBits];
                        kValueLimit.check(counts.size(), level.file, location);
                    });
        counts.erase(layer.emptyValue);
        for (const auto& [value, count] : counts) {
            ValueMeaning meaning = level.meaningOf(layer, value);
            const auto [set, id] = level.tileOf(value);
            const std::string label = labelOf(meaning);
            meaning.names.resize(std::min<std::size_t>(meaning.names.size(), 8));
            std::erase_if(meaning.names, [](const std::string& name) { return name.size() > 80; });
            entryOf(entry.values, values_[entry.name], label,
                    {meaning, label, set != nullptr ? set->imageOf(id) : ImagePart{}})
                .count += count;
            entry.count += count;
            entry.solidCount += meaning.solidBecause.empty() ? 0 : count;
        }
        for (const SourceObject& object : layer.objects) {
            decoder_.countObject(object);
            const std::string& name = object.type.empty() ? object.name : object.type;
            Inspection::ObjectType& type = entryOf(inspection_.objectTypes, types_, name, {name});
            ++type.count;
            ++entry.count;
            for (const auto& [key, property] : object.properties) {
                type.properties.insert(key);
            }
        }
    }

    Inspection& inspection_;
    std::filesystem::path file_;
    LayerDecoder decoder_;
    Index layers_;
    Index sets_;
    Index types_;
    std::map<std::string, Index> values_;
    std::size_t bytes_ = 0;
};

/// Prefers layers named for walls, then the one with the most solid tiles, then those that mention walls.
void suggestWalls(const Inspection& inspection, ImportOptions& options) {
    const auto takeLayers = [&](bool (*isNamed)(std::string_view)) {
        for (const Inspection::Layer& layer : inspection.layers) {
            if (layer.count > 0 && isNamed(layer.name)) {
                options.layers.push_back(layer.name);
            }
        }
        return !options.layers.empty();
    };
    if (!options.layers.empty() || inspection.layers.empty() || takeLayers(isNamedForWalls)) {
        return;
    }
    if (const auto most = std::ranges::max_element(inspection.layers, {}, &Inspection::Layer::solidCount);
        most->solidCount > 0 && !options.walls) {
        options.layers = {most->name};
        options.walls = WallValues::parse(WallValues::kSolid);
    } else {
        takeLayers(mentionsWalls);
    }
}

/// Where some of a layer's values are named for walls and some are not, takes the first kind.
void suggestValues(const Inspection& inspection, ImportOptions& options) {
    std::vector<std::string> walls;
    std::size_t all = 0;
    for (const Inspection::Layer& layer : inspection.layers) {
        if (options.layers.empty() || std::ranges::count(options.layers, layer.name) > 0) {
            all += layer.values.size();
            for (const Inspection::Value& value : layer.values) {
                if (value.label.find(':') == std::string::npos && mentionsWalls(value.label)) {
                    walls.push_back(value.label);
                }
            }
        }
    }
    if (!options.walls && !walls.empty() && walls.size() < all) {
        options.walls = WallValues::parse(fmt::format("{}", fmt::join(walls, ",")));
    }
}

} // namespace

Inspection contentsOfMap(const SourceFile& file, const ImportOptions& options) {
    const MapFormat& format = formatOf(file);
    Inspection inspection{std::string(format.name)};
    ContentsReader reader(inspection, file.path);
    if (format.readLevels != nullptr) {
        SourceInfo source;
        format.readLevels(file, options, source, [&](const SourceLevel& level) { reader.add(level); });
    } else if (format.isNative()) {
        forEachSourceLevel(importMap(file).source,
                           [&](const SourceLevel& level, std::size_t /*part*/) { reader.add(level); });
    }
    for (Inspection::Layer& layer : inspection.layers) {
        std::ranges::stable_sort(layer.values, std::greater<>(), &Inspection::Value::count);
    }
    inspection.rules = suggestRules(inspection);
    inspection.ignoreRules = suggestIgnoreRules(inspection);
    return inspection;
}

Inspection inspect(const SourceFile& file, const ImportOptions& options) {
    // Only a file with levels is worth listing when its walls cannot be read.
    if (formatOf(file).readLevels == nullptr || !formatOf(file).has.layers) {
        importMap(file, options);
    }
    Inspection inspection = contentsOfMap(file, options);
    ImportOptions suggested = options;
    if (formatOf(file).has.layers) {
        suggestWalls(inspection, suggested);
        suggestValues(inspection, suggested);
    }
    inspection.suggested = suggested.texts();
    try {
        const auto [map, source] = importMap(file, suggested);
        const Tiles tiles = map.unpaddedTiles();
        inspection.outcome =
            fmt::format("{}; {} of {} cells are walls; the start is {}", toString(MapShape::of(map)),
                        std::ranges::count(tiles.values(), Tile::Wall), tiles.size().area(),
                        map.nameOf(map.firstStart()));
        inspection.notes = source.noteTexts();
        inspection.layersTaken = source.layers;
    } catch (const FileError& error) {
        inspection.outcome = "it cannot be read yet: " + error.cause();
    }
    for (const Inspection::Layer& layer : inspection.layers) {
        if (!suggested.walls && layer.values.size() > 1 && isNamedForWalls(layer.name)) {
            inspection.notes.push_back(fmt::format("the layer {} has {} values, and all are taken for walls; "
                                                   "if some are not, list the rest with --walls",
                                                   quotedList({layer.name}), layer.values.size()));
        }
    }
    return inspection;
}

} // namespace mapkiln
