#pragma once

#include "bake/map/map.h"
#include "formats/io/json_reader.h"

#include <span>

namespace mapkiln {

// The list of `entities` that maps, linked maps and stamps hold. They differ only in how they write a cell.

/// Each leaves out the cells that the map no longer has.
struct EntityCellReader {
    std::function<std::vector<Cell>(const JsonValue&)> cells;
    std::function<std::optional<Cell>(const JsonValue&)> end;
};

struct EntityCellWriter {
    std::function<std::string(std::span<const Cell>)> cells;
    std::function<std::string(Cell)> end;
};

/// Cells as [x, y], which must lie in the world.
EntityCellReader gridCellReader(const Geometry& geometry);
EntityCellWriter gridCellWriter();

/// An entity is left out if all its cells are, and a warp if its end is.
Dungeon readDungeon(const JsonValue& list, const EntityCellReader& reader);
/// Refuses entities that clash, or a profile that has none, at the place in `list` where they are written.
void requireValidDungeon(const Map& map, const JsonValue& list);

std::string writeDungeon(const Dungeon& dungeon, const EntityCellWriter& writer);

} // namespace mapkiln
