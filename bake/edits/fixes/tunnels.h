#pragma once

#include "bake/edits/fixes/openable.h"

#include <span>
#include <vector>

namespace mapkiln {

/// The paths from a set of source cells to every other cell that open the fewest walls (Dijkstra). Ties go to
/// the path that opens the fewest border walls.
class Tunnels {
public:
    Tunnels(const Terrain& terrain, std::span<const Cell> sources, const Openable& isOpenable);

    /// Every cell that can be dug to, the cheapest first.
    const std::vector<Cell>& reached() const { return reached_; }
    bool reaches(Cell cell) const { return costs_[cell] != kUnreached; }
    int wallCountTo(Cell cell) const { return costs_[cell].walls; }
    /// The walls to open, those at either end included.
    std::vector<Cell> wallsTo(Cell cell) const;

private:
    struct Cost {
        int walls = 0;
        int borderWalls = 0;

        bool operator==(const Cost&) const = default;
        bool operator<(const Cost& other) const {
            return walls != other.walls ? walls < other.walls : borderWalls < other.borderWalls;
        }
    };
    static const Cost kUnreached;

    const Terrain& terrain_;
    Grid<Cost> costs_;
    Grid<Cell> cameFrom_;
    std::vector<Cell> reached_;
};

/// The fewest walls to open to connect any source to a cell that satisfies `wanted`. Nothing if that is
/// impossible.
template <typename Wanted>
std::optional<std::vector<Cell>> tunnelTo(const Terrain& terrain, std::span<const Cell> sources,
                                          Wanted wanted, const Openable& isOpenable) {
    const Tunnels tunnels(terrain, sources, isOpenable);
    const auto end = std::find_if(tunnels.reached().begin(), tunnels.reached().end(), wanted);
    return end == tunnels.reached().end() ? std::nullopt : std::optional(tunnels.wallsTo(*end));
}

} // namespace mapkiln
