#include "formats/inspect/contents.h"

#include "formats/import/source_listing.h"
#include "formats/import/tiled/tile_sets.h"
#include "formats/import/walls/level_walls.h"
#include "formats/io/named_files.h"
#include "formats/io/relative_path.h"
#include "formats/maps/map_format.h"
#include "formats/sources/rereading.h"

#include <algorithm>
#include <map>

namespace mapkiln {

namespace {

class ContentsReader {
public:
    ContentsReader(std::string_view format, const std::filesystem::path& file)
        : inspection_{std::string(format)}, file_(file), decoder_(file) {}

    /// Each source of a link has the limits of one file.
    void beginSource(const std::filesystem::path& file) { decoder_ = LayerDecoder(file); }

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
        addReferences(level);
    }

    Inspection finish() && {
        for (Inspection::Layer& layer : inspection_.layers) {
            std::ranges::stable_sort(layer.values, std::greater<>(), &Inspection::Value::count);
        }
        return std::move(inspection_);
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
        // Most cells have the value of the one before.
        auto last = counts.end();
        forEachTile(layer.chunks ? decoder_.decode(level, layer) : std::vector<Chunk>{},
                    [&](Cell /*cell*/, TileValue value, SourceLocation location) {
                        if (last == counts.end() || last->first != (value & layer.valueBits)) {
                            last = counts.try_emplace(value & layer.valueBits).first;
                            kValueLimit.check(counts.size(), level.file, location);
                        }
                        ++last->second;
                    });
        counts.erase(layer.emptyValue);
        const std::size_t index = inspection_.levels.size() - 1;
        if (!counts.empty() || !layer.objects.empty()) {
            entry.levels.insert(index);
        }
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
            if (!meaning.solidBecause.empty()) {
                entry.solidCount += count;
                inspection_.levelsWithSolidTiles.insert(index);
            }
        }
        for (const SourceObject& object : layer.objects) {
            decoder_.countObject(object);
            const std::string& name = typeNameOf(object);
            Inspection::ObjectType& type = entryOf(inspection_.objectTypes, types_, name, {name});
            ++type.count;
            type.levels.insert(index);
            ++entry.count;
            for (const auto& [key, property] : object.properties) {
                type.properties.insert(key);
            }
        }
    }

    static const std::string& typeNameOf(const SourceObject& object) {
        return object.type.empty() ? object.name : object.type;
    }

    void addReferences(const SourceLevel& level) {
        std::multimap<std::string_view, const SourceObject*> byId;
        for (const SourceLayer& layer : level.layers) {
            for (const SourceObject& object :
                 layer.kind == SourceLayer::Kind::Art ? std::span<const SourceObject>() : layer.objects) {
                byId.emplace(object.id, &object);
            }
        }
        for (const auto& [id, object] : byId) {
            auto& fields = inspection_.objectTypes[types_.at(typeNameOf(*object))].fieldReferringTo;
            for (const auto& [field, property] : object->properties) {
                for (const PropertyTarget& target : property.targets) {
                    const auto* reference = std::get_if<ObjectReference>(&target);
                    if (const auto other = reference != nullptr ? byId.find(reference->id) : byId.end();
                        other != byId.end()) {
                        fields.emplace(typeNameOf(*other->second), field);
                    }
                }
            }
        }
    }

    Inspection inspection_;
    std::filesystem::path file_;
    LayerDecoder decoder_;
    Index layers_;
    Index sets_;
    Index types_;
    std::map<std::string, Index> values_;
    std::size_t bytes_ = 0;
};

} // namespace

Inspection contentsOfMap(const SourceFile& file, const ImportOptions& options) {
    const MapFormat& format = formatOf(file);
    ContentsReader reader(format.name, file.path);
    if (format.readLevels != nullptr) {
        SourceInfo source;
        format.readLevels(file, options, source, [&](const SourceLevel& level) { reader.add(level); });
    } else if (format.isNative()) {
        forEachSourceLevel(importMap(file).source, [&](const SourceLevel& level, std::size_t /*part*/) {
            reader.beginSource(level.file);
            reader.add(level);
        });
    }
    return std::move(reader).finish();
}

Inspection contentsOfSources(const Link& link, const ImportOptions& options,
                             const std::filesystem::path& file) {
    ContentsReader reader("A game", file);
    SourceInfo source;
    TiledLibrary library(file, source);
    // A Tiled world places maps that the folder also lists.
    std::set<std::pair<std::filesystem::path, std::string>> seen;
    for (const ListedSource& listed : listSources(link.sources, file, source)) {
        const SourceFile map = NamedFiles(file).readAt(resolved(listed.file, file.parent_path()));
        reader.beginSource(map.path);
        if (const AnyLevelReader read = levelReaderOf(formatOf(map), library)) {
            read(map, options, source, [&](const SourceLevel& level) {
                if (seen.emplace(level.file.lexically_normal(), level.id).second) {
                    reader.add(level);
                }
            });
        }
    }
    return std::move(reader).finish();
}

} // namespace mapkiln
