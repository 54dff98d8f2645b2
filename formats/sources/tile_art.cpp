#include "formats/sources/tile_art.h"

#include "formats/import/walls/level_walls.h"
#include "formats/sources/rereading.h"

namespace mapkiln {

namespace {

Sprite spriteOfTile(const TileSet& set, TileValue id, TileValue withFlags) {
    const auto has = [&](unsigned bit) { return (withFlags >> bit & 1U) != 0; };
    return {set.imageOf(id), {}, has(31), has(30), has(29)};
}

void visitLayerTiles(const SourceLevel& level, const SourceLayer& layer, LayerDecoder& decoder,
                     const SpriteVisitor& visit) {
    forEachTile(decoder.decode(level, layer), [&](Cell cell, TileValue value, SourceLocation /*location*/) {
        const auto [set, id] = level.tileOf(value & kTileNumberBits);
        if (set == nullptr) {
            return;
        }
        Sprite sprite = spriteOfTile(*set, id, value);
        Size size = sprite.image.area.empty() ? layer.cellSize : sprite.image.area.size;
        if (sprite.flipsDiagonally) {
            std::swap(size.width, size.height);
        }
        // A tile that is larger than its cell grows up and to the right.
        const SourcePoint corner =
            set->drawOffset + SourcePoint{1.0 * cell.x * layer.cellSize.width,
                                          (cell.y + 1.0) * layer.cellSize.height - size.height};
        sprite.corners = {corner, corner + SourcePoint{1.0 * size.width, 0},
                          corner + SourcePoint{0, 1.0 * size.height}};
        visit(sprite);
    });
}

void visitLayer(const SourceLevel& level, const SourceLayer& layer, LayerDecoder& decoder,
                const SpriteVisitor& visit) {
    if (layer.sprites) {
        layer.sprites(visit);
    } else if (layer.chunks && !level.tileSets.empty()) {
        visitLayerTiles(level, layer, decoder, visit);
    }
    for (const SourceObject& object : layer.objects) {
        if (const auto [set, id] = level.tileOf(object.tile & kTileNumberBits);
            set != nullptr && object.corners.size() == 4) {
            Sprite sprite = spriteOfTile(*set, id, object.tile);
            sprite.corners = {object.corners[0], object.corners[1], object.corners[3]};
            visit(sprite);
        }
    }
}

void visitLevel(const SourceInfo& source, const SourceLevel& level, std::size_t part, LayerDecoder& decoder,
                const SpriteVisitor& visit) {
    const Size cellSize = source.origins[part].cellSize;
    const Cell zero = source.packing.levels()[part].worldCell({0, 0});
    for (const SourceLayer& layer : level.layers) {
        if (layer.isHidden || level.isIsometric) {
            continue;
        }
        visitLayer(level, layer, decoder, [&](Sprite sprite) {
            for (SourcePoint& corner : sprite.corners) {
                corner = {zero.x + (corner.x + layer.offset.x) / cellSize.width,
                          zero.y + (corner.y + layer.offset.y) / cellSize.height};
            }
            sprite.opacity *= layer.opacity;
            if (!sprite.image.file.empty()) {
                visit(sprite);
            }
        });
    }
}

} // namespace

void forEachSprite(const SourceInfo& source, const std::set<std::size_t>& parts,
                   const std::function<void(const Sprite&, std::size_t part)>& visit) {
    if (parts.empty()) {
        return;
    }
    LayerDecoder decoder(source.sources.empty() ? "" : source.sources.front());
    forEachSourceLevel(
        source,
        [&](const SourceLevel& level, std::size_t part) {
            visitLevel(source, level, part, decoder, [&](const Sprite& sprite) { visit(sprite, part); });
        },
        [&](std::size_t part) { return parts.contains(part); });
}

} // namespace mapkiln
