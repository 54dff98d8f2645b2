#include "formats/import/walls/ruled_terrain.h"

#include "formats/import/walls/doorways.h"
#include "formats/import/walls/solid_tiles.h"

#include <fmt/format.h>

#include <unordered_map>

namespace mapkiln {

struct RuledTerrain::RuledTile {
    std::size_t rule = 0;
    Brush brush = {};
    /// Set for a tile that is an entity or a start.
    std::shared_ptr<const ObjectFacts> facts = {};
};

RuledTerrain::Brush RuledTerrain::brushOf(const RuleMatch& match, SourceLocation location) {
    const ImportRule& rule = rules_[match.rule];
    const auto sidesOf = [&](const std::string& key, const char* fallback) {
        const std::string text = match.values.contains(key) ? match.values.at(key) : fallback;
        const std::optional<Sides> sides = sidesNamed(text);
        if (!sides) {
            throw FileError(level_.file, location,
                            fmt::format("by the rule '{}', this has {}={}, which must be {}", rule.text, key,
                                        text, kSidesHelp));
        }
        return *sides;
    };
    const auto others = [](Sides sides) { return Sides{static_cast<std::uint8_t>(sides.bits ^ 15U)}; };
    walls_.terrainRulesUsed.insert(match.rule);
    return {rule.effect, sidesOf("sides", "none"), others(sidesOf("enter", "all")),
            others(sidesOf("leave", "all"))};
}

void RuledTerrain::paint(const Brush& brush, Cell own, SourceLocation location) {
    if (!walls_.extent.contains(own)) {
        return;
    }
    if (brush.effect == RuleEffect::Fence) {
        for (const Compass side : kCompassOrder) {
            if (brush.fences.has(side)) {
                canvas_.addFence(own, side);
            }
        }
        return;
    }
    const Cell at = walls_.inGrid(own);
    const Size size = walls_.extent.size;
    const Tile tile = brush.effect == RuleEffect::Wall ? Tile::Wall : Tile::Open;
    if (std::exchange(walls_.tiles[at], tile) != tile) {
        walls_.locations[at] = location;
        // No write to the layer of walls could change this cell.
        canvas_.walls.set(at, 1, size);
    }
    walls_.barredEntries.set(at, brush.barredEntries.bits, size);
    canvas_.fences.set(at, fencingOf(fencesIn(canvas_.fences[at]), brush.barredExits), size);
}

void RuledTerrain::stampWall(const Footprint& print, Offset offset, SourceLocation location) {
    canvas_.stamp(print, offset, [&](Cell at) {
        paint({RuleEffect::Wall}, walls_.extent.origin + (at - Cell{}), location);
    });
}

RuledTerrain::RuledTile RuledTerrain::ruledTileOf(const SourceLayer& layer, TileValue value,
                                                  SourceLocation location) {
    const std::optional<RuleMatch> match = ruleOfTile(rules_, level_, layer, value);
    if (!match) {
        return {};
    }
    if (const ImportRule& rule = rules_[match->rule];
        rule.makesTerrain() || rule.effect == RuleEffect::Ignored) {
        return {match->rule, brushOf(*match, location)};
    }
    const ObjectFacts facts = factsOfTile(level_, layer, value);
    decoder_.countObject({facts});
    return {match->rule, {}, std::make_shared<const ObjectFacts>(facts)};
}

void RuledTerrain::addToRun(const RuledTile& tile, Cell own, SourceLocation location) {
    std::vector<PlacedObject>& runs = walls_.objects;
    const Cell cell = walls_.inGrid(own);
    if (!walls_.extent.contains(own)) {
        return;
    }
    const bool isAlike = !runs.empty() && runs.back().tileRule == tile.rule &&
                         (runs.back().tile == tile.facts || rules_[tile.rule].isSameForAll());
    if (isAlike && runs.back().area.last() + Offset{1, 0} == cell) {
        ++runs.back().area.size.width;
    } else {
        decoder_.countObject({});
        runs.push_back(
            {{.location = location}, cell, CellRect::around(cell, 0), 0, tile.rule, {}, false, tile.facts});
    }
}

void RuledTerrain::applyToTiles(const SourceLayer& layer, const std::vector<Chunk>& chunks) {
    std::unordered_map<TileValue, RuledTile> known{{layer.emptyValue, {}}};
    std::map<std::size_t, TileFootprints> footprints;
    const Offset offset = layer.cellOffset();
    // Most cells have the value of the one before.
    TileValue last = layer.emptyValue;
    const RuledTile* tile = &known.at(last);
    const TileFootprints::Entry* shaped = nullptr;
    const auto take = [&](TileValue stored, SourceLocation location) {
        const auto [entry, isNew] = known.try_emplace(stored & layer.valueBits);
        if (isNew) {
            kValueLimit.check(known.size(), level_.file, level_.location);
            entry->second = ruledTileOf(layer, entry->first, location);
        }
        tile = &entry->second;
        const std::optional<WallValues>& values = rules_[tile->rule].selector.tiles;
        shaped =
            tile->brush.effect == RuleEffect::Wall && values
                ? footprints
                      .try_emplace(tile->rule, level_, layer, values, walls_.extent.size, decoder_.scanner())
                      .first->second.of(stored)
                : nullptr;
    };
    forEachTile(chunks, [&](Cell cell, TileValue stored, SourceLocation location) {
        if (std::exchange(last, stored) != stored) {
            take(stored, location);
        }
        if (tile->facts) {
            addToRun(*tile, cell + offset, location);
        } else if (shaped != nullptr) {
            decoder_.scanner().countReuse(shaped->cost, level_.file, location);
            stampWall(shaped->print, cell + offset - Cell{}, location);
        } else if (tile->brush.effect != RuleEffect::Ignored) {
            paint(tile->brush, cell + offset, location);
        }
    });
}

bool RuledTerrain::applyToObject(const SourceLayer& layer, const SourceObject& object) {
    const std::optional<RuleMatch> match =
        std::ranges::any_of(rules_, &ImportRule::makesTerrain) ? ruleOfObject(rules_, object) : std::nullopt;
    if (!match || !rules_[match->rule].makesTerrain()) {
        return false;
    }
    const Brush brush = brushOf(*match, object.location);
    std::vector<SourceShape> shapes = collisionOfObject(level_, layer, object);
    const bool isOutline = brush.effect == RuleEffect::Fence && match->values.empty();
    for (SourceShape& shape : shapes) {
        if (isOutline && shape.kind != SourceShape::Kind::Line && !shape.corners.empty()) {
            shape.kind = SourceShape::Kind::Line;
            shape.corners.push_back(shape.corners.front());
        }
    }
    Footprint print =
        decoder_.scanner().scan(shapes, walls_.cellSize, walls_.extent, level_.file, object.location);
    if (brush.effect == RuleEffect::Wall || isOutline) {
        stampWall(print, {}, object.location);
        return true;
    }
    if (print.covered.empty()) {
        const SourcePoint anchor = object.anchor + layer.offset;
        const Cell cell{floorToCell(anchor.x / walls_.cellSize.width),
                        floorToCell(anchor.y / walls_.cellSize.height)};
        print.covered = {areaOfObject(object, layer.offset, walls_.cellSize, cell).within(walls_.extent)};
    }
    for (const CellRect& run : print.covered) {
        for (const Cell cell : run) {
            paint(brush, cell, object.location);
        }
    }
    return true;
}

} // namespace mapkiln
