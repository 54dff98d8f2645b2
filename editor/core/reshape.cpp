#include "editor/core/reshape.h"

#include "bake/map/cell_move.h"
#include "bake/paths/regions.h"
#include "formats/native/foreign_keys.h"

namespace mapkiln {

namespace {

void moveLinkedScreens(std::vector<ScreenGroup>& groups, const Geometry& geometry, const CellMove& moved) {
    const auto cornerOf = [&](const LinkedScreen& member) {
        return moved(geometry.cellsOf(member.screen).origin);
    };
    for (ScreenGroup& group : groups) {
        std::erase_if(group, [&](const LinkedScreen& member) { return !cornerOf(member); });
        for (LinkedScreen& member : group) {
            member.screen = geometry.screenOf(*cornerOf(member));
        }
    }
    std::erase_if(groups, [](const ScreenGroup& group) { return group.size() < 2; });
    std::ranges::sort(groups, {}, [](const ScreenGroup& group) { return group.front().screen; });
}

Map remapped(const Map& map, const Geometry& geometry, const CellMove& moved) {
    assert(!map.profile.hasFixedShape);
    Map after{map.profile, Terrain(geometry, Tile::Wall), {}, {}, convertPositions<Cell>(map.entities, moved),
              map.settings};
    for (const Cell cell : map.geometry().cells()) {
        if (const std::optional<Cell> to = moved(cell)) {
            for (const MapLayer layer : kMapLayers) {
                after.setValue(layer, *to, map.valueAt(layer, cell));
            }
        }
    }
    const Regions regions(after.terrain);
    const Cell fallback = regions.count() > 0 ? regions.firstCellOf(regions.largest()) : Cell{};
    for (const auto& [id, entity] : numbered(map.entities)) {
        if (const auto [kept, wasRemoved] = after.entities.emplace(id, entity); wasRemoved) {
            kept->second.cell() = fallback;
        }
    }
    after.settings.foreignKeys = movedForeignKeys(map, geometry, moved);
    after.settings.packing = {};
    moveLinkedScreens(after.settings.design.linkedScreens, geometry, moved);
    after.settings.guessedStart = map.isStartGuessed() ? moved(map.firstStart()) : std::nullopt;
    for (Unread& unread : after.settings.unread) {
        std::erase_if(unread.cells, [&](Cell cell) { return !moved(cell); });
        std::ranges::transform(unread.cells, unread.cells.begin(), [&](Cell cell) { return *moved(cell); });
    }
    after.settings.accepted.clear();
    for (const AcceptedWarning& warning : map.settings.accepted) {
        if (std::optional<AcceptedWarning> kept = movedWarning(warning, moved)) {
            after.settings.accepted.push_back(std::move(*kept));
        }
    }
    return after;
}

/// Inserts a row or column of screens before index `place`, or removes that one if `change` is -1.
std::optional<Map> withLineChanged(const Map& map, Line line, int place, int change) {
    Geometry geometry = map.geometry();
    int& count = line == Line::Row ? geometry.screenCount.height : geometry.screenCount.width;
    if (count += change; count < 1 || count > kMaxSide) {
        return std::nullopt;
    }
    const int thickness = line == Line::Row ? geometry.screenSize.height : geometry.screenSize.width;
    Map after = remapped(map, geometry, [&](Cell cell) -> std::optional<Cell> {
        int& along = line == Line::Row ? cell.y : cell.x;
        if (change < 0 && along / thickness == place) {
            return std::nullopt;
        }
        along += along / thickness >= place ? change * thickness : 0;
        return cell;
    });
    ReferencePicture& reference = after.settings.design.reference;
    if (place == 0 && !reference.file.empty()) {
        (line == Line::Row ? reference.y : reference.x) += change * thickness;
    }
    return after;
}

/// Also changes the line's mirror image, if the symmetry gives it one.
std::optional<Map> withLinesChanged(const Map& map, Line line, int place, int change) {
    const int count =
        line == Line::Row ? map.geometry().screenCount.height : map.geometry().screenCount.width;
    const int mirrored = count - place - (change < 0 ? 1 : 0);
    if (mirrored == place || std::ranges::none_of(infoOf(map.settings.design.symmetry).flips,
                                                  line == Line::Row ? flipsDown : flipsAcross)) {
        return withLineChanged(map, line, place, change);
    }
    const std::optional<Map> once = withLineChanged(map, line, std::max(place, mirrored), change);
    return once ? withLineChanged(*once, line, std::min(place, mirrored), change) : std::nullopt;
}

} // namespace

std::optional<Map> withScreensAdded(const Map& map, Screen beside, Compass side) {
    const Offset offset = stepToward(side);
    return offset.dy != 0 ? withLinesChanged(map, Line::Row, beside.row + std::max(offset.dy, 0), 1)
                          : withLinesChanged(map, Line::Column, beside.column + std::max(offset.dx, 0), 1);
}

std::optional<Map> withScreensRemoved(const Map& map, Screen through, Line line) {
    return withLinesChanged(map, line, line == Line::Row ? through.row : through.column, -1);
}

Map withWrap(const Map& map, bool wraps) {
    Geometry geometry = map.geometry();
    geometry.wraps = wraps;
    return remapped(map, geometry, [](Cell cell) { return cell; });
}

} // namespace mapkiln
