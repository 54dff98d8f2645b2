#include "bake/edits/compare/alignment.h"

#include "bake/world/world_edits.h"

namespace mapkiln {

Alignment::Alignment(const Map& from, const Map& to)
    : from_(from.settings.packing), to_(to.settings.packing), geometry_(to.geometry()),
      goesByPlace_(!from_.levels().empty() && !to_.levels().empty() &&
                   !(from_.isTrivial() && to_.isTrivial())) {}

std::optional<Cell> Alignment::operator()(Cell cell) const {
    if (!goesByPlace_) {
        return cell;
    }
    Place place = from_.placeOf(cell);
    // Two files of one level each are versions of the same level, whatever they are called.
    if (from_.levels().size() == 1 && to_.levels().size() == 1) {
        place.level = to_.levels().front().id;
    }
    return locate(place, to_, geometry_);
}

std::vector<Finding> Alignment::aligned(std::vector<Finding> findings) const {
    for (Finding& finding : findings) {
        for (Cell& cell : finding.cells) {
            cell = (*this)(cell).value_or(Cell{-1, -1});
        }
        std::sort(finding.cells.begin(), finding.cells.end());
    }
    return findings;
}

} // namespace mapkiln
