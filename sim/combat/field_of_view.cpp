#include "sim/combat/field_of_view.h"

#include "bake/base/cell_line.h"

#include <bitset>

namespace mapkiln {

namespace {

constexpr CellRect kOffsetsInRange = CellRect::around({0, 0}, FieldOfView::kRange);
constexpr int kCellsInRange = kOffsetsInRange.size.area();

/// Lines depend only on offsets, so what a wall hides is worked out once. Both arrays, and the bits of a
/// shadow, are in the reading order of `kOffsetsInRange`.
struct SightLines {
    std::array<Facing, kCellsInRange> bearings{};
    /// The cells that a wall at each offset hides.
    std::array<std::bitset<kCellsInRange>, kCellsInRange> shadows;

    SightLines() {
        const auto indexOf = [](Cell at) {
            return (at.y + FieldOfView::kRange) * FieldOfView::kSide + at.x + FieldOfView::kRange;
        };
        for (const Cell at : kOffsetsInRange) {
            bearings[indexOf(at)] = bearingOf({at.x * kSubcells, at.y * kSubcells});
            for (CellLine line({}, at - Cell{}); line.advance() && !line.atEnd();) {
                shadows[indexOf(line.cell())].set(indexOf(at));
            }
        }
    }
};

} // namespace

bool isInSight(Cell from, Cell to, const Terrain& terrain) {
    CellLine line(from, terrain.geometry().delta(from, to));
    while (line.advance() && !line.atEnd()) {
        if (terrain.isWall(line.cell())) {
            return false;
        }
    }
    return true;
}

std::span<const FieldOfView::Sight> FieldOfView::from(Cell eye, const Terrain& terrain) {
    static const SightLines lines;
    if (eye_ != eye) {
        eye_ = eye;
        std::bitset<kCellsInRange> hidden;
        int index = 0;
        for (const Cell raw : CellRect::around(eye, kRange)) {
            if (terrain.isWall(raw)) {
                hidden |= lines.shadows[index];
            }
            ++index;
        }
        count_ = 0;
        index = 0;
        for (const Cell raw : CellRect::around(eye, kRange)) {
            sights_[count_] = {pack(terrain.geometry().wrap(raw)), lines.bearings[index]};
            count_ += hidden[index++] ? 0 : 1;
        }
    }
    return std::span(sights_).first(count_);
}

} // namespace mapkiln
