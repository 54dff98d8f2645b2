#include "bake/map/map.h"

#include <cassert>

namespace mapkiln {

CellValue Map::valueAt(MapLayer layer, Cell cell) const {
    const bool isInside = geometry().contains(cell);
    switch (layer) {
    case MapLayer::Walls: return static_cast<CellValue>(isInside ? terrain[cell] : Tile::Wall);
    case MapLayer::Protection: return isInside ? protection[cell] : 0;
    case MapLayer::Heights: break;
    }
    return isInside ? heights[cell] : 0;
}

void Map::setValue(MapLayer layer, Cell cell, CellValue value) {
    switch (layer) {
    case MapLayer::Walls: terrain.set(cell, static_cast<Tile>(value)); break;
    case MapLayer::Protection: protection.set(cell, value, geometry().worldSize()); break;
    case MapLayer::Heights: heights.set(cell, value, geometry().worldSize()); break;
    }
}

void Map::resize(const Geometry& resized) {
    Map result{profile, Terrain(resized), {}, {}, entities, settings};
    for (const MapLayer layer : kMapLayers) {
        for (const Cell cell : resized.cells()) {
            result.setValue(layer, cell, valueAt(layer, cell));
        }
    }
    *this = std::move(result);
}

Entities stockEntities(const Profile& profile) {
    Entities entities;
    entities.assign(EntityKind::Start, profile.stockStarts);
    if (profile.stockNest) {
        for (int number = 0; const Screen screen : profile.geometry.screens()) {
            if (screen != Screen{0, 0}) {
                entities.set(nestId(number++), Entity{profile.geometry.cellAt(screen, *profile.stockNest)});
            }
        }
    }
    return entities;
}

Settings stockSettings(const Profile& profile) {
    Settings settings;
    settings.edgeCap = profile.edgeCap;
    return settings;
}

Map makeMap(const Profile& profile, Terrain terrain) {
    assert(!profile.hasFixedShape || terrain.geometry() == profile.geometry);
    return {profile, std::move(terrain), {}, {}, stockEntities(profile), stockSettings(profile)};
}

} // namespace mapkiln
