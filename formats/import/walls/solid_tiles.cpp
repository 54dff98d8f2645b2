#include "formats/import/walls/solid_tiles.h"

#include "formats/import/levels/tile_geometry.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

TileFootprints::TileFootprints(const SourceLevel& level, const SourceLayer& layer,
                               const std::optional<WallValues>& walls, Size levelSize, ShapeScanner& scanner)
    : level_(level), layer_(layer), walls_(walls),
      reach_(CellRect::around({0, 0}, 2 * std::max(levelSize.width, levelSize.height))), scanner_(scanner) {}

const TileFootprints::Entry* TileFootprints::of(TileValue stored) {
    auto known = known_.find(stored);
    if (known == known_.end()) {
        known = known_.emplace(stored, make(stored)).first;
    }
    return known->second ? &*known->second : nullptr;
}

Footprint TileFootprints::scan(std::vector<SourceShape> shapes, const Affine& placement) {
    const Offset moved = layer_.cellOffset();
    const Affine rest = Affine::shift(layer_.offset - SourcePoint{1.0 * moved.dx * layer_.cellSize.width,
                                                                  1.0 * moved.dy * layer_.cellSize.height});
    for (SourceShape& shape : shapes) {
        shape = shape.mapped(placement.then(rest));
    }
    return scanner_.scan(shapes, layer_.cellSize, reach_, level_.file, level_.location);
}

std::optional<TileFootprints::Entry> TileFootprints::make(TileValue stored) {
    const auto [set, id] = level_.tileOf(stored & kTileNumberBits);
    // LDtk's pictures do not follow from the cells.
    if (set == nullptr || layer_.sprites) {
        return std::nullopt;
    }
    const Size cell = layer_.cellSize;
    const Affine placement = placementInCell(*set, id, stored, cell, level_.isIsometric);
    const CellRect ownCell = CellRect::around({0, 0}, 0);
    Footprint print;
    bool fillsCell = true;
    if (std::vector<SourceShape> shapes = shapesOfTile(*set, id, cell); !shapes.empty()) {
        print = scan(std::move(shapes), placement);
        ValueMeaning withoutShapes = level_.meaningOf(layer_, stored & kTileNumberBits);
        withoutShapes.solidBecause.clear();
        fillsCell = !walls_ || walls_->contains(withoutShapes);
    } else if (const SourcePoint size = pictureSizeOf(*set, id, cell);
               !level_.isIsometric && (size.x > cell.width || size.y > cell.height)) {
        print.covered = scan({SourceShape::box({0, 0}, {1, 1})}, placement).covered;
    }
    // A half tile reaches its cell's centre, and is a wall whichever way it is flipped.
    for (const Cell grazed : std::exchange(print.grazed, {})) {
        print.covered.push_back(CellRect::around(grazed, 0));
    }
    if (fillsCell) {
        print.covered.push_back(ownCell);
    }
    print.joinRuns();
    if (print.covered == std::vector{ownCell} && print.fences.empty()) {
        return std::nullopt;
    }
    kFootprintLimit.check(parts_ += print.parts(), level_.file, level_.location);
    std::int64_t cost = std::ssize(print.fences);
    for (const CellRect& run : print.covered) {
        cost += run.size.width;
    }
    return Entry{std::move(print), cost};
}

std::vector<SourceShape> collisionOfObject(const SourceLevel& level, const SourceLayer& layer,
                                           const SourceObject& object) {
    const auto [set, id] = level.tileOf(object.tile & kTileNumberBits);
    std::vector<SourceShape> shapes =
        set != nullptr ? shapesOfTile(*set, id, layer.cellSize) : std::vector<SourceShape>{};
    Affine placement = flipsOf(object.tile).then(object.picture);
    if (shapes.empty() && set != nullptr && !level.isIsometric) {
        shapes = {SourceShape::box({0, 0}, {1, 1})};
    } else if (shapes.empty()) {
        shapes = {{object.shape, object.corners, object.roundness}};
        placement = {};
    }
    for (SourceShape& shape : shapes) {
        shape = shape.mapped(placement.then(Affine::shift(layer.offset)));
    }
    return shapes;
}

} // namespace mapkiln
