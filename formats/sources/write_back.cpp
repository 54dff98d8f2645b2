#include "formats/sources/write_back.h"

#include "bake/base/wording.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/levels/rule_matching.h"
#include "formats/import/walls/level_walls.h"
#include "formats/import/walls/shapes.h"
#include "formats/import/walls/solid_tiles.h"
#include "formats/io/json_reader.h"
#include "formats/io/named_files.h"
#include "formats/sources/chunk_edits.h"
#include "formats/sources/rereading.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <stdexcept>
#include <utility>

namespace mapkiln {

namespace {

/// Why some cells cannot be written.
struct Obstacle : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One layer of one level, open for changes.
class LayerEditor {
public:
    LayerEditor(const SourceLevel& level, const SourceLayer& layer, const PackedLevel& part,
                const PartOrigin& origin, std::span<const ImportRule> rules)
        : level_(level), layer_(layer), part_(part), walls_(origin.walls), shapedWalls_(origin.shapedWalls),
          rules_(rules), chunks_(LayerDecoder(level.file).decode(level, layer)), slots_(part.area.size) {
        for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
            for (std::size_t index = 0;
                 const Cell own : CellRect{chunks_[chunk].origin, chunks_[chunk].size}) {
                if (const Cell at = Cell{} + (own + layer.cellOffset() - part.ownOrigin);
                    slots_.cells().contains(at)) {
                    slots_[at] = {chunk, index};
                    ++counts_[valueAt(at)];
                }
                ++index;
            }
        }
    }

    void set(Cell cell, Tile tile, const std::optional<std::string>& chosen) {
        const Cell at = Cell{} + (cell - part_.area.origin);
        if ((tile == Tile::Open && shapedWalls_[at] != 0) ||
            (slots_[at] && isShaped(chunks_[slots_[at]->first].tiles[slots_[at]->second]))) {
            throw Obstacle(fmt::format("a collision shape or a large tile is at {} in {}",
                                       toString(part_.ownCell(cell)), part_.name()));
        }
        if (tileOf(valueAt(at)) == tile) {
            return;
        }
        if (!slots_[at]) {
            throw Obstacle(fmt::format("the layer {} of {} does not reach {}", jsonQuoted(layer_.name),
                                       part_.name(), toString(part_.ownCell(cell))));
        }
        changes_[slots_[at]->first][slots_[at]->second] =
            chosen ? valueNamed(*chosen, tile) : commonestNear(at, tile);
    }

    std::vector<TextEdit> edits() const {
        std::vector<TextEdit> all;
        for (const auto& [chunk, values] : changes_) {
            std::ranges::move(editsOfChunk(chunks_[chunk], values), std::back_inserter(all));
        }
        return all;
    }

private:
    TileValue valueAt(Cell at) const {
        return slots_[at] ? chunks_[slots_[at]->first].tiles[slots_[at]->second] & layer_.valueBits
                          : layer_.emptyValue;
    }

    bool isEntity(TileValue value) const { return isRuledOutOfWalls(rules_, level_, layer_, value); }

    Tile tileOf(TileValue value) {
        const auto [known, isNew] = tiles_.try_emplace(value, Tile::Open);
        if (isNew && isWallValue(layer_, level_.meaningOf(layer_, value), walls_) && !isEntity(value)) {
            known->second = Tile::Wall;
        }
        return known->second;
    }

    /// Whether a tile is a wall that is not just its own cell. Adding or removing one would change other
    /// cells.
    bool isShaped(TileValue stored) {
        return tileOf(stored & layer_.valueBits) == Tile::Wall && footprints_.of(stored) != nullptr;
    }

    std::optional<TileValue> commonestOf(const std::map<TileValue, int>& counts, Tile tile) {
        std::optional<TileValue> best;
        for (const auto& [value, count] : counts) {
            best = tileOf(value) == tile && !isEntity(value) && !isShaped(value) &&
                           (!best || count > counts.at(*best))
                       ? value
                       : best;
        }
        return best;
    }

    TileValue commonestNear(Cell at, Tile tile) {
        for (const int radius : {3, 12}) {
            std::map<TileValue, int> counts;
            for (const Cell near : CellRect::around(at, radius).within(slots_.cells())) {
                ++counts[valueAt(near)];
            }
            if (const std::optional<TileValue> value = commonestOf(counts, tile)) {
                return *value;
            }
        }
        if (const std::optional<TileValue> value = commonestOf(counts_, tile)) {
            return *value;
        }
        if (tile == Tile::Open && tileOf(layer_.emptyValue) == tile) {
            return layer_.emptyValue;
        }
        throw Obstacle(fmt::format("{0} has no {1} to copy; choose one with --{1}-tile", part_.name(),
                                   tile == Tile::Wall ? "wall" : "floor"));
    }

    std::optional<TileValue> findValue(const WallValues::Item& item) const {
        std::vector<TileValue> candidates;
        if (item.range) {
            candidates.push_back(item.range->first);
            std::ranges::transform(level_.tileSets, std::back_inserter(candidates),
                                   [&](const auto& entry) { return entry.first + item.range->first; });
        }
        std::ranges::transform(layer_.valueNames, std::back_inserter(candidates),
                               [](const auto& entry) { return entry.first; });
        std::ranges::transform(counts_, std::back_inserter(candidates),
                               [](const auto& entry) { return entry.first; });
        const auto found = std::ranges::find_if(
            candidates, [&](TileValue value) { return item.matches(level_.meaningOf(layer_, value)); });
        return found == candidates.end() ? std::nullopt : std::optional(*found);
    }

    TileValue valueNamed(const std::string& name, Tile tile) {
        const std::optional<WallValues> parsed = WallValues::parse(name);
        const std::optional<TileValue> value =
            parsed && parsed->items().size() == 1 ? findValue(parsed->items().front()) : std::nullopt;
        const bool fits =
            value && *value < layer_.valueBits &&
            (chunks_.front().encoding != Chunk::Encoding::Characters || *value < (walls_ ? 10U : 2U));
        if (!fits || tileOf(*value) != tile) {
            throw Obstacle(fmt::format(
                "{} is not {} in {}", jsonQuoted(name),
                !fits ? "one tile" : fmt::format("read as {}", tile == Tile::Wall ? "a wall" : "floor"),
                part_.name()));
        }
        if (isShaped(*value)) {
            throw Obstacle(fmt::format("{} has a shape that is not one whole cell", jsonQuoted(name)));
        }
        return *value;
    }

    const SourceLevel& level_;
    const SourceLayer& layer_;
    const PackedLevel& part_;
    const std::optional<WallValues>& walls_;
    const OptionalLayer& shapedWalls_;
    ShapeScanner scanner_;
    TileFootprints footprints_{level_, layer_, walls_, part_.area.size, scanner_};
    std::span<const ImportRule> rules_;
    std::vector<Chunk> chunks_;
    /// For each cell of the part, its chunk and its index there.
    Grid<std::optional<std::pair<std::size_t, std::size_t>>> slots_;
    std::map<TileValue, int> counts_;
    std::map<TileValue, Tile> tiles_;
    std::map<std::size_t, std::map<std::size_t, TileValue>> changes_;
};

const SourceLayer& onlyWallLayer(const SourceLevel& level, const PartOrigin& origin,
                                 const SourceInfo& source) {
    std::vector<const SourceLayer*> layers;
    std::vector<std::string> names;
    for (const std::size_t index : origin.layers) {
        // Where values were looked for in every layer, only those that had some count.
        if (const SourceLayer& layer = level.layers[index];
            origin.layers.size() == 1 || std::ranges::count(source.layers, layer.uniqueName()) > 0) {
            layers.push_back(&layer);
            names.push_back(layer.uniqueName());
        }
    }
    if (layers.size() != 1) {
        throw Obstacle(layers.empty() ? fmt::format("{} has no layer of walls", level.name)
                                      : "the walls come from several layers: " + quotedList(names));
    }
    if (layers.front()->kind != SourceLayer::Kind::Cells) {
        throw Obstacle(fmt::format("the walls are shapes, in the object layer {}", quotedList(names)));
    }
    if (!layers.front()->isWritable) {
        throw Obstacle(fmt::format("the walls are LDtk's tiles, in the layer {}, and not an IntGrid",
                                   quotedList(names)));
    }
    return *layers.front();
}

/// Looks up each cell of a small area, and otherwise goes through the set.
std::optional<Cell> firstCellWithin(const std::set<Cell>& cells, const CellRect& area) {
    if (area.size.width > kMaxSide || area.size.height > kMaxSide) {
        const auto found = std::ranges::find_if(cells, [&](Cell cell) { return area.contains(cell); });
        return found == cells.end() ? std::nullopt : std::optional(*found);
    }
    for (const Cell cell : area) {
        if (cells.contains(cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

/// The edits that remove LDtk's automatic tiles from over the centres of the opened cells. A painted tile is
/// somebody's work, so it is an obstacle.
std::vector<TextEdit> removalsOfWallPictures(const SourceLayer& layer, const PackedLevel& part,
                                             std::span<const CellChange> changes) {
    std::set<Cell> opened;
    for (const CellChange& change : changes) {
        if (change.newTile() == Tile::Open) {
            opened.insert(part.ownCell(change.cell) + Offset{-layer.cellOffset().dx, -layer.cellOffset().dy});
        }
    }
    std::vector<TextEdit> removals;
    for (const WallPicture& picture :
         layer.wallPictures ? layer.wallPictures() : std::vector<WallPicture>{}) {
        const CellRect covered = cellsCentredIn(std::array{picture.northWest, picture.southEast},
                                                {-layer.offset.x, -layer.offset.y}, layer.cellSize);
        const std::optional<Cell> cell = firstCellWithin(opened, covered);
        if (!cell) {
            continue;
        }
        if (picture.isPainted) {
            throw Obstacle(
                fmt::format("a wall that is painted in a layer of tiles would still be drawn at {} in {}",
                            toString(*cell + layer.cellOffset()), part.name()));
        }
        removals.push_back({picture.location, Chunk::Encoding::Numbers, "", std::nullopt, true});
    }
    return removals;
}

/// The changes that fall in each part. Where parts overlap, a change goes to all of them.
std::map<std::size_t, std::vector<CellChange>> changesByPart(const Patch& patch, const SourceInfo& source) {
    if (!patch.fences().empty()) {
        throw Obstacle("fences have changed, and those come from shapes");
    }
    if (!source.options.with.empty()) {
        throw Obstacle("the walls come from several files laid over each other");
    }
    std::map<std::size_t, std::vector<CellChange>> byPart;
    for (const CellChange& change : patch.walls()) {
        if (source.packing.levelAt(change.cell) == nullptr) {
            throw Obstacle(fmt::format("{} is outside every map of the source", toString(change.cell)));
        }
        for (std::size_t part = 0; part < source.packing.levels().size(); ++part) {
            if (source.packing.levels()[part].area.contains(change.cell)) {
                byPart[part].push_back(change);
            }
        }
    }
    return byPart;
}

WriteBack planChanges(const Patch& patch, const SourceInfo& source, const TileChoice& choice) {
    std::map<std::size_t, std::vector<CellChange>> pending = changesByPart(patch, source);
    std::map<std::filesystem::path, std::vector<TextEdit>> edits;
    std::map<std::pair<std::filesystem::path, std::string>, int> placements;
    SourceInfo told;
    forEachSourceLevel(source, [&](const SourceLevel& level, std::size_t part) {
        ++placements[{level.file, level.id.empty() ? toUtf8(level.file.filename()) : level.id}];
        const auto changes = pending.extract(part);
        if (!changes) {
            return;
        }
        const SourceLayer& layer = onlyWallLayer(level, source.origins[part], source);
        LayerEditor editor(level, layer, source.packing.levels()[part], source.origins[part],
                           source.options.rules);
        for (const CellChange& change : changes.mapped()) {
            editor.set(change.cell, change.newTile(),
                       change.newTile() == Tile::Wall ? choice.wall : choice.floor);
        }
        std::ranges::move(editor.edits(), std::back_inserter(edits[level.file]));
        std::vector<TextEdit> removals =
            removalsOfWallPictures(layer, source.packing.levels()[part], changes.mapped());
        if (layer.sprites || !removals.empty()) {
            told.note(
                "auto-layer tiles are removed from the opened cells, and no new tiles are drawn; LDtk's "
                "rules draw those");
        }
        std::ranges::move(removals, std::back_inserter(edits[level.file]));
    });
    if (!pending.empty()) {
        throw Obstacle("only Tiled, LDtk, CSV and text files can be changed cell by cell");
    }
    for (const auto& [level, count] : placements) {
        if (count > 1 && edits.contains(level.first)) {
            throw Obstacle(fmt::format("{} is placed in the world more than once", level.second));
        }
    }
    WriteBack plan{{}, told.noteTexts()};
    for (auto& [path, list] : edits) {
        SourceFile file = readRegularFile(path);
        requireUnchanged(source, file);
        std::string bytes = withEdits(file, std::move(list));
        plan.files.push_back({std::move(file), std::move(bytes)});
    }
    return plan;
}

std::string listOfChanges(const Patch& patch, const Map& map) {
    constexpr std::size_t kMaxListed = 200;
    std::string list;
    for (const CellChange& change :
         std::span(patch.walls()).first(std::min(patch.walls().size(), kMaxListed))) {
        list += fmt::format("\n  {} {}", change.newTile() == Tile::Wall ? "wall" : "open",
                            map.nameOf(change.cell));
    }
    return patch.walls().size() > kMaxListed
               ? list + "\n  and " + counted(patch.walls().size() - kMaxListed, "other cell")
               : list;
}

} // namespace

WriteBack planWriteBack(const Import& base, const Terrain& edited, const TileChoice& choice) {
    const std::filesystem::path file = base.source.sources.empty() ? "" : base.source.sources.front();
    if (edited.geometry() != base.map.geometry()) {
        throw CannotWriteBack(file,
                              "the world has been reshaped, which can only be done in the source's own tool");
    }
    const Patch patch = Patch::between(base.map.terrain, edited);
    if (!patch.empty()) {
        requireChosenProfile(base, file);
    }
    try {
        return patch.empty() ? WriteBack{} : planChanges(patch, base.source, choice);
    } catch (const Obstacle& obstacle) {
        throw CannotWriteBack(
            file, fmt::format("the source cannot take these edits, because {}. To make them by hand:{}",
                              obstacle.what(), listOfChanges(patch, base.map)));
    }
}

} // namespace mapkiln
