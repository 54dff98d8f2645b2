#include "formats/import/walls/level_walls.h"

#include "bake/base/wording.h"
#include "formats/import/walls/shapes.h"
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
    WallPainter(const SourceLevel& level, const LayerChoice& choice, std::span<const EntityRule> rules,
                LayerDecoder& decoder, WallNotes& notes)
        : level_(level), choice_(choice), rules_(rules), decoder_(decoder), notes_(notes) {}

    LevelWalls paint() && {
        walls_.cellSize = sharedCellSize();
        // The first layer is decoded once, for both the extent and the walls.
        const bool startsWithCells = !choice_.layers.empty() && layerAt(0).kind == SourceLayer::Kind::Cells;
        std::vector<Chunk> chunks =
            startsWithCells ? decoder_.decode(level_, layerAt(0)) : std::vector<Chunk>{};
        walls_.extent = !level_.isInfinite && chunks.size() <= 1 ? finiteExtent(chunks) : infiniteExtent();
        walls_.tiles = Tiles(walls_.extent.size);
        walls_.locations = Grid<SourceLocation>(walls_.extent.size, level_.location);
        for (std::size_t nth = 0; nth < choice_.layers.size(); ++nth) {
            if (const SourceLayer& layer = layerAt(nth); layer.kind == SourceLayer::Kind::Objects) {
                paintShapes(layer);
            } else {
                paintCells(layer, nth == 0 ? std::exchange(chunks, {}) : decoder_.decode(level_, layer),
                           nth == 0);
            }
        }
        placeObjects();
        if (std::ranges::any_of(rules_, [](const EntityRule& rule) { return rule.tiles.has_value(); })) {
            std::ranges::for_each(level_.layers,
                                  [this](const SourceLayer& layer) { placeRuledTiles(layer); });
        }
        return std::move(walls_);
    }

private:
    const SourceLayer& layerAt(std::size_t nth) const { return level_.layers[choice_.layers[nth]]; }
    Cell inGrid(Cell own) const { return Cell{} + (own - walls_.extent.origin); }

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
        return (choice_.layers.empty() ? level_.layers.front() : layerAt(0)).cellSize;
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
                                             !ruleOfValue(layer, meaning, rules_)
                                         ? Tile::Wall
                                         : Tile::Open};
        };
        Tiles own(walls_.extent.size, tallyOf(layer.emptyValue).tile);
        const Offset offset = layer.cellOffset();
        // Most cells have the value of the one before.
        TileValue last = layer.emptyValue;
        Tally* tally = &tallyOf(last);
        forEachTile(chunks, [&](Cell cell, TileValue stored, SourceLocation location) {
            if (walls_.extent.contains(cell + offset)) {
                if (const TileValue value = stored & layer.valueBits; std::exchange(last, value) != value) {
                    tally = &tallyOf(value);
                }
                ++tally->count;
                const Cell at = inGrid(cell + offset);
                own[at] = tally->tile;
                walls_.locations[at] = isFirst || tally->tile == Tile::Wall ? location : walls_.locations[at];
            }
        });
        for (int y = 0; y < own.size().height; ++y) {
            std::ranges::transform(
                own.row(y), walls_.tiles.row(y), walls_.tiles.row(y).begin(),
                [](Tile mine, Tile earlier) { return mine == Tile::Wall ? mine : earlier; });
        }
        for (const auto& [value, total] : tallies) {
            if (total.count > 0) {
                notes_.sawValue(layer, level_.meaningOf(layer, value), total.tile);
            }
        }
    }

    void paintShapes(const SourceLayer& layer) {
        int missed = 0;
        for (const SourceObject& object : layer.objects) {
            decoder_.countShape(
                level_, object,
                cellsCentredIn(object.corners, layer.offset, walls_.cellSize).within(walls_.extent));
            bool coversAny = false;
            rasteriseShape(object, layer.offset, walls_.cellSize, walls_.extent, [&](Cell cell) {
                walls_.tiles[inGrid(cell)] = Tile::Wall;
                walls_.locations[inGrid(cell)] = object.location;
                coversAny = true;
            });
            missed += coversAny ? 0 : 1;
        }
        notes_.sawShapes(level_, layer, missed);
    }

    void placeObjects() {
        for (const SourceLayer& layer : level_.layers) {
            for (const SourceObject& object : layer.objects) {
                decoder_.countObject(object);
                const SourcePoint anchor = object.anchor + layer.offset;
                const Cell cell = inGrid({floorToCell(anchor.x / walls_.cellSize.width),
                                          floorToCell(anchor.y / walls_.cellSize.height)});
                const CellRect area = cellsCentredIn(object.corners, layer.offset, walls_.cellSize);
                walls_.objects.push_back(
                    {static_cast<const ObjectFacts&>(object), cell,
                     area.empty() ? CellRect::around(cell, 0) : CellRect{inGrid(area.origin), area.size}});
            }
        }
    }

    void placeRuledTiles(const SourceLayer& layer) {
        if (layer.kind != SourceLayer::Kind::Cells || layer.cellSize != walls_.cellSize) {
            return;
        }
        std::map<TileValue, std::optional<std::size_t>> ruleOf;
        std::vector<PlacedObject>& runs = walls_.objects;
        const Offset offset = layer.cellOffset();
        forEachTile(decoder_.decode(level_, layer), [&](Cell own, TileValue stored, SourceLocation location) {
            const auto [known, isNew] = ruleOf.try_emplace(stored & layer.valueBits);
            if (isNew) {
                kValueLimit.check(ruleOf.size(), level_.file, level_.location);
                known->second = ruleOfValue(layer, level_.meaningOf(layer, known->first), rules_);
            }
            if (!known->second || !walls_.extent.contains(own + offset)) {
                return;
            }
            const Cell cell = inGrid(own + offset);
            if (!runs.empty() && runs.back().tileRule == known->second &&
                runs.back().area.last() + Offset{1, 0} == cell) {
                ++runs.back().area.size.width;
            } else {
                decoder_.countObject({});
                runs.push_back({{.location = location}, cell, CellRect::around(cell, 0), 0, known->second});
            }
        });
    }

    const SourceLevel& level_;
    const LayerChoice& choice_;
    std::span<const EntityRule> rules_;
    LayerDecoder& decoder_;
    WallNotes& notes_;
    LevelWalls walls_;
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

void LayerDecoder::countShape(const SourceLevel& level, const SourceObject& object, const CellRect& bounds) {
    shapeWork_ += bounds.empty() ? 0 : bounds.size.height * (bounds.size.width + std::ssize(object.corners));
    kShapeWorkLimit.check(shapeWork_, level.file, object.location);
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

std::optional<std::size_t> ruleOfValue(const SourceLayer& layer, const ValueMeaning& meaning,
                                       std::span<const EntityRule> rules) {
    const auto rule = std::ranges::find_if(
        rules, [&](const EntityRule& other) { return other.takesTile(layer.uniqueName(), meaning); });
    return rule == rules.end() || meaning.value == layer.emptyValue
               ? std::nullopt
               : std::optional<std::size_t>(rule - rules.begin());
}

LevelWalls wallsOfLevel(const SourceLevel& level, const LayerChoice& choice,
                        std::span<const EntityRule> rules, LayerDecoder& decoder, WallNotes& notes) {
    return WallPainter(level, choice, rules, decoder, notes).paint();
}

} // namespace mapkiln
