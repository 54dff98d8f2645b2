#pragma once

#include "bake/map/terrain.h"

namespace mapkiln {

/// A* for a world that does not wrap, as a game would write it with care: a flat grid with a wall round it,
/// marks that need no clearing, and no heap. With unit steps and the Manhattan distance, a neighbour's
/// estimate is the same or two more, so the open list is two stacks (Dial's algorithm).
class AStar {
public:
    explicit AStar(const Terrain& terrain);

    /// Returns whether there is a route.
    bool search(Cell from, Cell goal);
    /// For a cell on the route that was last found.
    Compass wayFrom(Cell cell) const { return static_cast<Compass>(marks_[indexOf(cell)] & 3U); }

    std::size_t workingBytes() const;

private:
    struct Visit {
        std::int16_t x;
        std::int16_t y;
        Compass wayBack;
    };

    static constexpr std::uint16_t kWall = 0xFFFF;

    int indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    void startSearch();

    int stride_;
    /// For each cell: `kWall`, or the number of the last search that closed it, times 4, plus its way.
    std::vector<std::uint16_t> marks_;
    std::uint16_t searchMark_ = 0;
    std::vector<Visit> now_;
    std::vector<Visit> later_;
};

} // namespace mapkiln
