#include "tests/bench/a_star.h"

namespace mapkiln {

AStar::AStar(const Terrain& terrain)
    : stride_(terrain.geometry().worldSize().width + 2),
      marks_(stride_ * (terrain.geometry().worldSize().height + 2), kWall) {
    for (const Cell cell : terrain.geometry().cells()) {
        marks_[indexOf(cell)] = terrain.isOpen(cell) ? 0 : kWall;
    }
}

void AStar::startSearch() {
    searchMark_ += 4;
    if (searchMark_ > kWall - 4) {
        std::ranges::replace_if(
            marks_, [](std::uint16_t mark) { return mark != kWall; }, 0);
        searchMark_ = 4;
    }
    now_.clear();
    later_.clear();
}

// It searches from the goal, so that each cell's way back is the way to walk.
bool AStar::search(Cell from, Cell goal) {
    const auto visitOf = [](Cell cell, Compass wayBack) {
        return Visit{static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y), wayBack};
    };
    const auto estimate = [&](Cell cell) { return std::abs(cell.x - from.x) + std::abs(cell.y - from.y); };
    startSearch();
    for (now_.push_back(visitOf(goal, Compass::North)); !now_.empty() || !later_.empty();) {
        if (now_.empty()) {
            now_.swap(later_);
        }
        const Visit visit = now_.back();
        now_.pop_back();
        const Cell cell{visit.x, visit.y};
        if (marks_[indexOf(cell)] >= searchMark_) {
            continue;
        }
        marks_[indexOf(cell)] = static_cast<std::uint16_t>(searchMark_ + number(visit.wayBack));
        if (cell == from) {
            return true;
        }
        for (const Compass direction : kCompassOrder) {
            if (const Cell next = cell + stepToward(direction); marks_[indexOf(next)] < searchMark_) {
                (estimate(next) < estimate(cell) ? now_ : later_)
                    .push_back(visitOf(next, opposite(direction)));
            }
        }
    }
    return false;
}

std::size_t AStar::workingBytes() const {
    return marks_.size() * sizeof(std::uint16_t) + (now_.capacity() + later_.capacity()) * sizeof(Visit);
}

} // namespace mapkiln
