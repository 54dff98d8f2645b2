#include "formats/import/walls/level_walls.h"

#include "bake/base/wording.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/levels/rule_matching.h"
#include "formats/import/walls/doorways.h"
#include "formats/import/walls/ruled_terrain.h"
#include "formats/import/walls/shape_canvas.h"
#include "formats/import/walls/solid_tiles.h"
#include "formats/import/walls/undrawn_cells.h"
#include "formats/io/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace mapkiln {

namespace {

class WallPainter {
public:
    WallPainter(const SourceLevel& level, const LayerChoice& choice, std::span<const ImportRule> rules,
                LayerDecoder& decoder, WallNotes& notes)
        : level_(level), choice_(choice), rules_(rules), decoder_(decoder), notes_(notes) {}

    LevelWalls paint() && {
        walls_.cellSize = sharedCellSize();
        // The first layer is decoded once, for the extent, the walls and the rules.
        const bool startsWithCells = !choice_.layers.empty() && layerAt(0).kind == SourceLayer::Kind::Cells;
        firstChunks_ = startsWithCells ? decoder_.decode(level_, layerAt(0)) : std::vector<Chunk>{};
        walls_.extent =
            !level_.isInfinite && firstChunks_.size() <= 1 ? finiteExtent(firstChunks_) : infiniteExtent();
        walls_.tiles = Tiles(walls_.extent.size);
        walls_.locations = Grid<SourceLocation>(walls_.extent.size, level_.location);
        canvas_ = ShapeCanvas(walls_.extent);
        if (startsWithCells) {
            paintCells(layerAt(0), firstChunks_, true);
        }
        if (std::ranges::none_of(rules_, [](const ImportRule& rule) { return rule.selector.isForTiles; })) {
            firstChunks_.clear();
        }
        for (std::size_t nth = 1; nth < choice_.layers.size(); ++nth) {
            if (const SourceLayer& layer = layerAt(nth); layer.kind == SourceLayer::Kind::Cells) {
                paintCells(layer, decoder_.decode(level_, layer), false);
            }
        }
        RuledTerrain terrain(level_, rules_, decoder_, canvas_, walls_);
        for (std::size_t index = 0; index < level_.layers.size(); ++index) {
            applyTileRules(index, terrain);
        }
        std::vector<PlacedObject> runs = std::exchange(walls_.objects, {});
        placeObjects(terrain);
        placeEdges();
        std::ranges::move(runs, std::back_inserter(walls_.objects));
        walls_.fences = std::move(canvas_.fences);
        walls_.shapedWalls = std::move(canvas_.walls);
        walls_.undrawn = undrawnCellsOf(level_, walls_);
        return std::move(walls_);
    }

private:
    const SourceLayer& layerAt(std::size_t nth) const { return level_.layers[choice_.layers[nth]]; }
    Cell inGrid(Cell own) const { return walls_.inGrid(own); }

    Size sharedCellSize() const {
        std::optional<Size> size;
        for (std::size_t nth = 0; nth < choice_.layers.size(); ++nth) {
            if (const SourceLayer& layer = layerAt(nth);
                layer.kind == SourceLayer::Kind::Cells &&
                std::exchange(size, layer.cellSize).value_or(layer.cellSize) != layer.cellSize) {
                throw FileError(
                    level_.file, level_.location,
                    fmt::format("the layer {} has cells of another size than the layers before it",
                                jsonQuoted(layer.uniqueName())));
            }
        }
        if (size || level_.layers.empty()) {
            return size.value_or(Size{1, 1});
        }
        if (!choice_.layers.empty()) {
            return layerAt(0).cellSize;
        }
        const auto cells = std::ranges::find(level_.layers, SourceLayer::Kind::Cells, &SourceLayer::kind);
        return (cells != level_.layers.end() ? *cells : level_.layers.front()).cellSize;
    }

    CellRect declaredExtent() const {
        // If no layer is chosen, that is the fault to report, and not a missing size.
        const SourcePoint size = level_.size.value_or(
            choice_.layers.empty() && !level_.isInfinite ? SourcePoint{1, 1} : SourcePoint{});
        return {
            {0, 0},
            {-floorToCell(-size.x / walls_.cellSize.width), -floorToCell(-size.y / walls_.cellSize.height)}};
    }

    CellRect finiteExtent(const std::vector<Chunk>& chunks) const {
        const CellRect extent =
            chunks.empty() ? declaredExtent() : CellRect{chunks.front().origin, chunks.front().size};
        checkedGridSize(extent.size.width, extent.size.height, level_.file, level_.location);
        return extent;
    }

    /// The box round all the layers' tiles, or the room that its world gives it if that holds them all.
    CellRect infiniteExtent() {
        std::optional<CellRect> box;
        for (const SourceLayer& layer : level_.layers) {
            const Offset offset = layer.cellOffset();
            forEachTile(layer.chunks ? decoder_.decode(level_, layer) : std::vector<Chunk>{},
                        [&](Cell cell, TileValue value, SourceLocation location) {
                            if ((value & kTileNumberBits) != 0 && !(box && box->contains(cell + offset))) {
                                box = box ? boundsOf(std::array{box->origin, box->last(), cell + offset})
                                          : CellRect::around(cell + offset, 0);
                                checkedGridSize(box->size.width, box->size.height, level_.file, location);
                            }
                        });
        }
        if (const CellRect room = declaredExtent(); !room.empty() && (!box || room.within(*box) == *box)) {
            return finiteExtent({});
        }
        if (!box) {
            throw FileError(level_.file, level_.location,
                            "the layers are empty, and an infinite map is only as large as its tiles");
        }
        return *box;
    }

    void addWalls(const Tiles& own) {
        for (int y = 0; y < own.size().height; ++y) {
            std::ranges::transform(
                own.row(y), walls_.tiles.row(y), walls_.tiles.row(y).begin(),
                [](Tile mine, Tile earlier) { return mine == Tile::Wall ? mine : earlier; });
        }
    }

    void paintCells(const SourceLayer& layer, const std::vector<Chunk>& chunks, bool isFirst) {
        struct Tally {
            Tile tile;
            std::int64_t count = 0;
        };
        std::map<TileValue, Tally> tallies;
        const auto tallyOf = [&](TileValue value) -> Tally& {
            if (const auto known = tallies.find(value); known != tallies.end()) {
                return known->second;
            }
            kValueLimit.check(tallies.size() + 1, level_.file, level_.location);
            const ValueMeaning meaning = level_.meaningOf(layer, value);
            return tallies[value] = {isWallValue(layer, meaning, choice_.walls) &&
                                             !isRuledOutOfWalls(rules_, level_, layer, value)
                                         ? Tile::Wall
                                         : Tile::Open};
        };
        Tiles own(walls_.extent.size, tallyOf(layer.emptyValue).tile);
        const Offset offset = layer.cellOffset();
        TileFootprints footprints(level_, layer, choice_.walls, walls_.extent.size, decoder_.scanner());
        // Most cells have the value of the one before.
        TileValue last = layer.emptyValue;
        Tally* tally = &tallyOf(last);
        const TileFootprints::Entry* shaped = nullptr;
        forEachTile(chunks, [&](Cell cell, TileValue stored, SourceLocation location) {
            if (std::exchange(last, stored) != stored) {
                tally = &tallyOf(stored & layer.valueBits);
                shaped = tally->tile == Tile::Wall ? footprints.of(stored) : nullptr;
            }
            stampTile(shaped, cell + offset, location);
            if (walls_.extent.contains(cell + offset)) {
                ++tally->count;
                const Cell at = inGrid(cell + offset);
                own[at] = shaped != nullptr ? Tile::Open : tally->tile;
                walls_.locations[at] = isFirst || tally->tile == Tile::Wall ? location : walls_.locations[at];
            }
        });
        addWalls(own);
        for (const auto& [value, total] : tallies) {
            if (total.count > 0) {
                notes_.sawValue(layer, level_.meaningOf(layer, value), total.tile);
            }
        }
    }

    void stamp(const Footprint& print, Offset offset, SourceLocation location) {
        canvas_.stamp(print, offset, [&](Cell at) {
            walls_.tiles[at] = Tile::Wall;
            walls_.locations[at] = location;
        });
    }

    /// A tile that is only its own cell has no entry.
    void stampTile(const TileFootprints::Entry* shaped, Cell own, SourceLocation location) {
        if (shaped != nullptr) {
            decoder_.scanner().countReuse(shaped->cost, level_.file, location);
            stamp(shaped->print, own - Cell{}, location);
        }
    }

    Footprint footprintOf(const SourceLayer& layer, const SourceObject& object) {
        return decoder_.scanner().scan(collisionOfObject(level_, layer, object), walls_.cellSize,
                                       walls_.extent, level_.file, object.location);
    }

    /// Where the walls are chosen by value in any layer, a tile is also a wall when placed as an object.
    bool isSolidTile(const SourceLayer& layer, const SourceObject& object) const {
        return choice_.walls && choice_.reason == LayerChoice::Reason::ByValues && object.tile != 0 &&
               !startRankOf(object.name, object.type) &&
               choice_.walls->contains(level_.meaningOf(layer, object.tile & kTileNumberBits));
    }

    /// Returns false if the object blocks nothing.
    bool paintObject(const SourceLayer& layer, const SourceObject& object) {
        const Footprint print = footprintOf(layer, object);
        stamp(print, {}, object.location);
        return !print.empty();
    }

    /// Paints the objects that are walls, and returns which they are.
    std::vector<bool> paintObjects(std::size_t index, RuledTerrain& terrain) {
        const SourceLayer& layer = level_.layers[index];
        const bool isChosen = std::ranges::binary_search(choice_.layers, index);
        std::vector<bool> isWall;
        int missed = 0;
        for (const SourceObject& object : layer.objects) {
            if (terrain.applyToObject(layer, object)) {
                isWall.push_back(false);
                continue;
            }
            isWall.push_back((isChosen || isSolidTile(layer, object)) && !isPlayedWith(object));
            if (isWall.back() && !paintObject(layer, object)) {
                ++missed;
            } else if (isWall.back() && !isChosen) {
                notes_.sawValue(layer, level_.meaningOf(layer, object.tile & kTileNumberBits), Tile::Wall);
            }
        }
        notes_.sawShapes(level_, layer, missed);
        return isWall;
    }

    /// A door among the walls is a door, and a key with a hit box is a key.
    bool isPlayedWith(const SourceObject& object) const {
        return std::ranges::any_of(rules_, [&](const ImportRule& rule) {
            return (rule.effect == RuleEffect::Start || hasRulesOfPlay(rule.type)) && fits(rule, object);
        });
    }

    Cell anchorOf(const SourceLayer& layer, const SourceObject& object) const {
        const SourcePoint anchor = object.anchor + layer.offset;
        return {floorToCell(anchor.x / walls_.cellSize.width),
                floorToCell(anchor.y / walls_.cellSize.height)};
    }

    bool isDoor(const SourceObject& object) const {
        return std::ranges::any_of(
            rules_, [&](const ImportRule& rule) { return isBarrier(rule.type) && fits(rule, object); });
    }

    const TakenCells& takenCells() {
        if (!taken_) {
            taken_.emplace();
            for (const SourceLayer& layer : level_.layers) {
                for (const SourceObject& object : layer.objects) {
                    if (startRankOf(object.name, object.type)) {
                        taken_->starts.insert(anchorOf(layer, object));
                    } else if (isPlayedWith(object) && !isDoor(object)) {
                        taken_->others.insert(anchorOf(layer, object));
                    }
                }
            }
        }
        return *taken_;
    }

    /// A door that lies between centres, or aslant, is not its bounding box.
    void fitToDoorway(const SourceLayer& layer, const SourceObject& door, PlacedObject& placed) {
        const Footprint print = footprintOf(layer, door);
        if (print.fences.empty() && (!print.covered.empty() || print.grazed.empty())) {
            return;
        }
        const SourcePoint middle = door.anchor + layer.offset;
        const std::vector<Cell> cells =
            cellsBarring(print, {middle.x / walls_.cellSize.width, middle.y / walls_.cellSize.height},
                         walls_.extent, takenCells());
        decoder_.countCells(cells.size());
        const CellRect bounds = boundsOf(cells);
        placed.area = {inGrid(bounds.origin), bounds.size};
        for (const Cell cell : cells) {
            placed.onlyAt.push_back(Cell{} + (cell - bounds.origin));
        }
    }

    void placeObjects(RuledTerrain& terrain) {
        for (std::size_t index = 0; index < level_.layers.size(); ++index) {
            const SourceLayer& layer = level_.layers[index];
            const std::vector<bool> isWall = paintObjects(index, terrain);
            for (std::size_t nth = 0; const SourceObject& object : layer.objects) {
                decoder_.countObject(object);
                const Cell anchor = anchorOf(layer, object);
                const CellRect area = areaOfObject(object, layer.offset, walls_.cellSize, anchor);
                PlacedObject& placed =
                    walls_.objects.emplace_back(PlacedObject{static_cast<const ObjectFacts&>(object),
                                                             inGrid(anchor),
                                                             {inGrid(area.origin), area.size}});
                placed.isWall = isWall[nth++];
                if (isDoor(object)) {
                    fitToDoorway(layer, object, placed);
                }
            }
        }
    }

    /// Each edge that a rule names is an object, which has the level's own properties.
    void placeEdges() {
        const Geometry whole{{1, 1}, walls_.extent.size};
        for (const Compass side : kCompassOrder) {
            const std::string type(kEdgeTypes[number(side)]);
            if (std::ranges::any_of(rules_, [&](const ImportRule& rule) {
                    return rule.selector.type.written() == type ||
                           (rule.arrival && rule.arrival->type.written() == type);
                })) {
                const ObjectFacts facts{.name = fmt::format("{} edge", toString(side)),
                                        .type = type,
                                        .properties = level_.properties,
                                        .location = level_.location,
                                        .map = level_.bareName(),
                                        .isEdge = true};
                decoder_.countObject({facts});
                walls_.objects.push_back(
                    {facts, whole.side({0, 0}, side).centre(), whole.side({0, 0}, side)});
            }
        }
    }

    void applyTileRules(std::size_t index, RuledTerrain& terrain) {
        const SourceLayer& layer = level_.layers[index];
        if (layer.kind != SourceLayer::Kind::Cells || layer.cellSize != walls_.cellSize ||
            std::ranges::none_of(rules_, [&](const ImportRule& rule) {
                return rule.selector.isForTiles && rule.effect != RuleEffect::Ignored &&
                       rule.selector.takesLayer(layer.uniqueName());
            })) {
            return;
        }
        if (!choice_.layers.empty() && index == choice_.layers.front()) {
            terrain.applyToTiles(layer, firstChunks_);
        } else {
            terrain.applyToTiles(layer, decoder_.decode(level_, layer));
        }
    }

    const SourceLevel& level_;
    const LayerChoice& choice_;
    std::span<const ImportRule> rules_;
    LayerDecoder& decoder_;
    WallNotes& notes_;
    LevelWalls walls_;
    std::vector<Chunk> firstChunks_;
    ShapeCanvas canvas_{{}};
    std::optional<TakenCells> taken_;
};

} // namespace

std::vector<Chunk> LayerDecoder::decode(const SourceLevel& level, const SourceLayer& layer) {
    std::vector<Chunk> chunks = layer.chunks();
    for (const Chunk& chunk : chunks) {
        kAllLayersCellLimit.check(cells_ += chunk.size.area(), world_);
        if (std::ssize(chunk.tiles) != chunk.size.area()) {
            throw FileError(level.file, chunk.location,
                            fmt::format("this holds {}, but {} cells need {}",
                                        counted(chunk.tiles.size(), "tile"), toString(chunk.size),
                                        chunk.size.area()));
        }
    }
    return chunks;
}

void LayerDecoder::countObject(const SourceObject& object) {
    kTiledPartLimit.check(++objects_, world_);
    kObjectBytesLimit.check(objectBytes_ += bytesOf(object), world_);
}

std::size_t bytesOf(const SourceObject& object) {
    return object.name.size() + object.type.size() + object.id.size() +
           object.corners.size() * sizeof(SourcePoint) + bytesOf(object.properties);
}

bool isWallValue(const SourceLayer& layer, const ValueMeaning& meaning,
                 const std::optional<WallValues>& walls) {
    return walls ? walls->contains(meaning) : meaning.value != layer.emptyValue;
}

LevelWalls wallsOfLevel(const SourceLevel& level, const LayerChoice& choice,
                        std::span<const ImportRule> rules, LayerDecoder& decoder, WallNotes& notes) {
    return WallPainter(level, choice, rules, decoder, notes).paint();
}

} // namespace mapkiln
