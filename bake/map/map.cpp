#include "bake/map/map.h"

#include <cassert>

namespace mapkiln {

namespace {

/// The district that has more than half of the screen's floor or, in a solid screen, of its cells; or null.
const District* mainDistrictOf(const Map& map, Screen screen) {
    const CellRect cells = map.districts.empty() ? CellRect{} : map.geometry().cellsOf(screen);
    int floor = 0;
    for (const Cell cell : cells) {
        floor += map.terrain.isOpen(cell) ? 1 : 0;
    }
    const int voters = floor > 0 ? floor : cells.size.area();
    std::array<int, kMaxDistricts + 1> votes{};
    for (const Cell cell : cells) {
        if ((floor == 0 || map.terrain.isOpen(cell)) &&
            2 * ++votes[map.valueAt(MapLayer::Districts, cell)] > voters) {
            return map.districtAt(cell);
        }
    }
    return nullptr;
}

} // namespace

CellValue Map::valueAt(MapLayer layer, Cell cell) const {
    const bool isInside = geometry().contains(cell);
    switch (layer) {
    case MapLayer::Walls: return static_cast<CellValue>(isInside ? terrain[cell] : Tile::Wall);
    case MapLayer::Protection: return isInside ? protection[cell] : 0;
    case MapLayer::Fences: return isInside ? terrain.fences()[cell] : 0;
    case MapLayer::Districts: return isInside ? districts[cell] : 0;
    case MapLayer::Styles: return isInside ? styles[cell] : 0;
    case MapLayer::Turns: return isInside ? turns[cell] : 0;
    case MapLayer::Heights: break;
    }
    return isInside ? heights[cell] : 0;
}

void Map::setValue(MapLayer layer, Cell cell, CellValue value) {
    switch (layer) {
    case MapLayer::Walls: terrain.set(cell, static_cast<Tile>(value)); break;
    case MapLayer::Protection: protection.set(cell, value, geometry().worldSize()); break;
    case MapLayer::Fences: terrain.setFencing(cell, value); break;
    case MapLayer::Districts: districts.set(cell, value, geometry().worldSize()); break;
    case MapLayer::Styles: styles.set(cell, value, geometry().worldSize()); break;
    case MapLayer::Turns: turns.set(cell, value, geometry().worldSize()); break;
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

const District* Map::districtAt(Cell cell) const {
    const auto found = settings.design.districts.find(valueAt(MapLayer::Districts, cell));
    return found == settings.design.districts.end() ? nullptr : &found->second;
}

std::string Map::nameOf(Cell cell) const {
    std::string name = settings.packing.nameOf(cell);
    if (const District* district = districtAt(cell)) {
        name += settings.packing.isTrivial() ? " in " + district->name : " (" + district->name + ')';
    }
    return name;
}

std::string Map::nameOf(Screen screen) const {
    std::string numbered = "screen " + toString(screen);
    const District* district = mainDistrictOf(*this, screen);
    if (district == nullptr) {
        return numbered;
    }
    const bool goesOn = std::ranges::any_of(kCompassOrder, [&](Compass side) {
        const std::optional<Cell> beyond = geometry().neighbour(geometry().side(screen, side).origin, side);
        return beyond && geometry().screenOf(*beyond) != screen &&
               mainDistrictOf(*this, geometry().screenOf(*beyond)) == district;
    });
    return goesOn ? district->name + " (" + numbered + ')' : district->name;
}

Size Map::unpaddedSize() const {
    if (geometry().hasScreens()) {
        return geometry().worldSize();
    }
    Size size = *geometry().oneSpace;
    for (const Cell cell : geometry().cells()) {
        if (terrain[cell] == Tile::Open) {
            size = {std::max(size.width, cell.x + 1), std::max(size.height, cell.y + 1)};
        }
    }
    return size;
}

Tiles Map::unpaddedTiles() const {
    return terrain.copy({{0, 0}, unpaddedSize()});
}

Entities stockEntities(const Profile& profile) {
    Entities entities;
    assignStarts(entities, profile.stockStarts);
    if (profile.stockNest) {
        for (int number = 0; const Screen screen : profile.geometry.screens()) {
            if (screen != Screen{0, 0}) {
                entities[nestId(number++)] = {EntityType::Nest,
                                              {profile.geometry.cellAt(screen, *profile.stockNest)}};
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

bool hasStockSetup(const Map& map) {
    const Entities stock = stockEntities(map.profile);
    return numbered(map.entities) == numbered(stock) && map.settings.tunables == Tunables{};
}

Map makeMap(const Profile& profile, Terrain terrain) {
    assert(!profile.hasFixedShape || terrain.geometry() == profile.geometry);
    Map map{profile, std::move(terrain), {}, {}, stockEntities(profile), stockSettings(profile)};
    // One space needs L2 only when its tables are written, and is routed by search until then.
    map.settings.edgeCap = map.geometry().hasScreens() ? profile.edgeCap : 0;
    return map;
}

} // namespace mapkiln
