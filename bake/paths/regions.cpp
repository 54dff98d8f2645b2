#include "bake/paths/regions.h"

#include "bake/base/cell_sort.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

Regions::Regions(const Terrain& terrain, const Regions* earlier) {
    for (int y = 0; y < terrain.tiles().size().height; y += RegionBand::kRows) {
        const std::size_t band = bands_.size();
        const bool isKnown =
            earlier != nullptr && band < earlier->bands_.size() && earlier->bands_[band]->matches(terrain);
        bands_.push_back(isKnown ? earlier->bands_[band]
                                 : std::make_shared<const RegionBand>(terrain, y, nullptr));
    }
    joinBands(terrain);
}

Regions::Regions(const Terrain& terrain, const std::function<bool(Cell)>& isChosen) {
    for (int y = 0; y < terrain.tiles().size().height; y += RegionBand::kRows) {
        bands_.push_back(std::make_shared<const RegionBand>(terrain, y, isChosen));
    }
    joinBands(terrain);
}

void Regions::joinBands(const Terrain& terrain) {
    const auto bandCount = static_cast<int>(bands_.size());
    for (int band = 0; band < bandCount; ++band) {
        firstPartOfBand_.push_back(static_cast<int>(parts_.size()));
        for (const RegionBand::Part& part : bands_[band]->parts()) {
            parts_.push_back({band, part.firstRun, part.size});
        }
    }
    UnionFind sets(parts_.size());
    for (int upper = 0; upper < bandCount - (terrain.geometry().wraps ? 0 : 1); ++upper) {
        const int lower = (upper + 1) % bandCount;
        RegionBand::forEachJoinedPair(terrain, bands_[upper]->runsOfRow(bands_[upper]->lastRow()),
                                      bands_[lower]->runsOfRow(lower * RegionBand::kRows),
                                      [&](const RegionBand::Run& a, const RegionBand::Run& b) {
                                          sets.join(firstPartOfBand_[upper] + a.part,
                                                    firstPartOfBand_[lower] + b.part);
                                      });
    }
    for (int part = 0, chosen = RegionBand::kNone; part < std::ssize(parts_); ++part) {
        if (firstRunOf(parts_[part]).isChosen) {
            sets.join(chosen == RegionBand::kNone ? part : chosen, part);
            chosen = part;
        }
    }
    labelComponents(sets);
}

void Regions::labelComponents(UnionFind& sets) {
    for (int index = 0; index < std::ssize(parts_); ++index) {
        Part& part = parts_[index];
        if (const int root = sets.rootOf(index); root == index) {
            part.region = Id{count()};
            components_.push_back({part.size, index, index});
        } else {
            part.region = parts_[root].region;
            Component& component = components_[static_cast<int>(part.region)];
            component.size += part.size;
            parts_[std::exchange(component.lastPart, index)].nextInRegion = index;
        }
    }
    for (int index = 0; index < count(); ++index) {
        openCells_ += components_[index].size;
        largest_ = components_[index].size > sizeOf(largest_) ? Id{index} : largest_;
    }
}

void Regions::Cursor::moveTo(Cell cell) {
    const int band = cell.y / RegionBand::kRows;
    const RegionBand::Run* run = regions_.bands_[band]->runAt(cell);
    run_ = run == nullptr ? CellRect{} : CellRect{run->first, {run->length, 1}};
    region_ = run == nullptr ? Id::Wall : regions_.parts_[regions_.firstPartOfBand_[band] + run->part].region;
}

std::vector<Cell> Regions::cellsOf(Id region) const {
    std::vector<Cell> cells;
    cells.reserve(sizeOf(region));
    for (int part = region == Id::Wall ? RegionBand::kNone : componentOf(region).firstPart;
         part != RegionBand::kNone; part = parts_[part].nextInRegion) {
        const std::vector<RegionBand::Run>& runs = bands_[parts_[part].band]->runs();
        for (int run = parts_[part].firstRun; run != RegionBand::kNone; run = runs[run].nextInPart) {
            for (int along = 0; along < runs[run].length; ++along) {
                cells.push_back(runs[run].first + Offset{along, 0});
            }
        }
    }
    // The rows of two parts of one band may interleave.
    sortAndDeduplicate(cells);
    return cells;
}

} // namespace mapkiln
