#pragma once

#include "bake/map/layers.h"
#include "bake/map/terrain.h"

namespace mapkiln {

/// Whether walls on a screen's border may be opened, which can make crossings and dead doors.
enum class Borders { MayOpen, StayShut };

inline bool isOnBorder(const Geometry& geometry, Cell cell) {
    return geometry.cellsOf(geometry.screenOf(cell)).isRim(cell);
}

/// Decides which walls a tunnel or a shortcut may open.
struct Openable {
    const Geometry& geometry;
    const OptionalLayer& protection;
    Borders borders = Borders::MayOpen;
    /// Where the cells that it is asked about are counted from.
    Cell origin = {};

    /// This rule in a screen's own coordinates, for use with `Terrain::screenAlone`.
    Openable within(Screen screen) const {
        return {geometry, protection, borders, geometry.cellsOf(screen).origin};
    }

    bool operator()(Cell cell) const {
        const Cell inWorld = origin + (cell - Cell{});
        return protection[inWorld] == 0 && (borders == Borders::MayOpen || !isOnBorder(geometry, inWorld));
    }
};

} // namespace mapkiln
