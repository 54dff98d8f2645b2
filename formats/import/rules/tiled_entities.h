#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

// In Tiled an entity is a rectangle of type "mapkiln.lock" or the like, named by its id. If its cells need
// more rectangles, their `part_of` refers to the first. A warp's `to` refers to a point.

struct TiledProperty {
    std::string name;
    /// "string", "bool" or "object".
    std::string_view type;
    std::string value;
};

/// In pixels. It is a point if it has no size.
struct TiledObject {
    int id = 0;
    std::string name;
    std::string type = {};
    Cell corner = {};
    Size size = {};
    std::vector<TiledProperty> properties = {};
};

inline constexpr int kTiledTileSide = 16;
inline constexpr std::string_view kOwnPrefix = "mapkiln.";

TiledObject tiledPointAt(int id, std::string name, Cell cell);
/// The entity's fields, and its user's own keys. `idOfEnd` is the object that marks a warp's end.
std::vector<TiledProperty> tiledPropertiesOf(const Entity& entity, int idOfEnd = 0);
/// For the named entities.
std::vector<TiledObject> tiledObjectsOf(const Entities& entities, int firstId);
/// Of a user's own keys, only those that hold text become properties.
bool losesEntityKeysInTiled(const Entities& entities);

/// Reads such objects into the map.
void takeTiledEntities(BareGrid& grid, Map& map);

} // namespace mapkiln
