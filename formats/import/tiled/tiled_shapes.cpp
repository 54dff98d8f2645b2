#include "formats/import/tiled/tiled_shapes.h"

#include "formats/import/levels/tile_geometry.h"
#include "formats/io/text_lines.h"

#include <algorithm>
#include <cmath>

namespace mapkiln {

namespace {

double measureOf(const TiledLibrary::Template& object, const char* key) {
    const auto found = object.attributes.find(key);
    const double value = found == object.attributes.end() ? 0 : numberIn<double>(found->second).value_or(0);
    return std::abs(value) < 1e12 ? value : 0;
}

Affine shiftToPosition(const TiledNode& node, double stretch) {
    return Affine::shift({node.real("x").value_or(0) * stretch, node.real("y").value_or(0)});
}

/// An isometric map's objects count both axes in tile heights.
double stretchOf(Size cellSize) {
    return 1.0 * cellSize.width / cellSize.height;
}

} // namespace

SourcePoint sizeOfObject(const TiledLibrary::Template& object) {
    return {measureOf(object, "width"), measureOf(object, "height")};
}

SourceShape localShapeOf(const TiledLibrary::Template& object, SourcePoint corner, SourcePoint size) {
    if (object.shape.starts_with("poly")) {
        return {object.shape == "polygon" ? SourceShape::Kind::Polygon : SourceShape::Kind::Line,
                object.points};
    }
    SourceShape outline = SourceShape::box(corner, size);
    if (object.shape == "point" || object.shape == "text" || (size.x == 0 && size.y == 0)) {
        outline.kind = SourceShape::Kind::None;
    } else if (!object.shape.empty() && size.x != 0 && size.y != 0) {
        outline.kind = SourceShape::Kind::Rounded;
        if (object.shape == "capsule") {
            const double diameter = std::min(std::abs(size.x), std::abs(size.y));
            outline.roundness = {diameter / std::abs(size.x), diameter / std::abs(size.y)};
        }
    }
    return outline;
}

Affine placementOfObject(const TiledNode& node, const TiledLibrary::Template& object,
                         std::optional<Size> isometricCell) {
    const double degrees = measureOf(object, "rotation");
    if (!isometricCell) {
        return Affine::turn(degrees).then(shiftToPosition(node, 1));
    }
    // Tiled turns the picture of the shape, and not the shape on the ground.
    const Affine turn = degrees == 0 ? Affine{}
                                     : Affine::gridToIsometric(*isometricCell)
                                           .then(Affine::turn(degrees))
                                           .then(Affine::isometricToGrid(*isometricCell));
    const double stretch = stretchOf(*isometricCell);
    return Affine::scale(stretch, 1).then(turn).then(shiftToPosition(node, stretch));
}

Affine placementOfPicture(const TiledNode& node, const TiledLibrary::Template& object, const TileSet& set,
                          TileValue id, Size cellSize, bool isIsometric) {
    const SourcePoint picture = pictureSizeOf(set, id, cellSize);
    const SourcePoint given = sizeOfObject(object);
    const SourcePoint room{given.x == 0 ? picture.x : given.x, given.y == 0 ? picture.y : given.y};
    const SourcePoint size =
        set.keepsAspect ? picture * std::min(room.x / picture.x, room.y / picture.y) : room;
    const SourcePoint anchor = set.objectAnchor.value_or(SourcePoint{isIsometric ? 0.5 : 0, 1});
    const SourcePoint corner{set.drawOffset.x * size.x / picture.x - anchor.x * room.x,
                             set.drawOffset.y * size.y / picture.y - anchor.y * room.y};
    return Affine::scale(size.x, size.y)
        .then(Affine::shift(corner + (room - size) * 0.5))
        .then(Affine::turn(measureOf(object, "rotation")))
        .then(isIsometric ? Affine::isometricToGrid(cellSize) : Affine{})
        .then(shiftToPosition(node, isIsometric ? stretchOf(cellSize) : 1));
}

SourceShape collisionShapeOf(const TiledNode& node, const TiledLibrary::Template& object,
                             const TileSet& set) {
    Affine placement = placementOfObject(node, object, set.isometricGrid);
    if (set.isometricGrid) {
        placement = placement.then(Affine::gridToIsometric(*set.isometricGrid))
                        .then(Affine::shift({set.isometricGrid->width / 2.0, 0}));
    }
    return localShapeOf(object, {}, sizeOfObject(object)).mapped(placement);
}

void readTileGeometry(const TiledNode& node, TileSet& set) {
    set.isDrawnAtGridSize = node.text("tilerendersize") == "grid";
    set.keepsAspect = node.text("fillmode") == "preserve-aspect-fit";
    if (const std::optional<TiledNode> grid = node.child("grid");
        grid && grid->text("orientation") == "isometric") {
        set.isometricGrid = {std::max(grid->integer("width", 1), 1), std::max(grid->integer("height", 1), 1)};
    }
}

} // namespace mapkiln
