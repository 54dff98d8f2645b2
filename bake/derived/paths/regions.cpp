#include "bake/derived/paths/regions.h"

#include <numeric>

namespace mapkiln {

/// Union-find over runs, in which the root of a set is its earliest.
class Regions::Joins {
public:
    explicit Joins(std::size_t runs) : parents_(runs) { std::iota(parents_.begin(), parents_.end(), 0); }

    int rootOf(int run) {
        while (parents_[run] != run) {
            run = parents_[run] = parents_[parents_[run]];
        }
        return run;
    }

    void join(int a, int b) {
        const int first = rootOf(a);
        const int second = rootOf(b);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> parents_;
};

Regions::Regions(const Terrain& terrain) {
    findRuns(terrain.tiles());
    const Size world = terrain.tiles().size();
    const bool wraps = terrain.geometry().wraps;
    Joins joins(runs_.size());
    for (int y = 0; y < world.height; ++y) {
        if (y + 1 < world.height || wraps) {
            joinRows(y, (y + 1) % world.height, joins);
        }
        if (wraps && terrain[{0, y}] == Tile::Open && terrain[{world.width - 1, y}] == Tile::Open) {
            joins.join(firstRunOfRow_[y], firstRunOfRow_[y + 1] - 1);
        }
    }
    gatherParts(joins);
}

void Regions::findRuns(const Tiles& tiles) {
    const int width = tiles.size().width;
    // Where the tile changes. Writing every place and keeping only those needs no branch.
    std::vector<int> turns(width + 1);
    for (int y = 0; y < tiles.size().height; ++y) {
        const Tile* row = &tiles[{0, y}];
        std::size_t count = 0;
        Tile last = Tile::Wall;
        for (int x = 0; x < width; ++x) {
            turns[count] = x;
            count += row[x] != last ? 1 : 0;
            last = row[x];
        }
        turns[count] = width;
        firstRunOfRow_.push_back(static_cast<int>(runs_.size()));
        for (std::size_t turn = 0; turn < count; turn += 2) {
            runs_.push_back({{turns[turn], y}, turns[turn + 1] - turns[turn]});
        }
    }
    firstRunOfRow_.push_back(static_cast<int>(runs_.size()));
}

void Regions::joinRows(int upper, int lower, Joins& joins) const {
    int above = firstRunOfRow_[upper];
    int below = firstRunOfRow_[lower];
    while (above < firstRunOfRow_[upper + 1] && below < firstRunOfRow_[lower + 1]) {
        const Run& a = runs_[above];
        const Run& b = runs_[below];
        if (a.first.x < b.end() && b.first.x < a.end()) {
            joins.join(above, below);
        }
        above += a.end() <= b.end() ? 1 : 0;
        below += b.end() <= a.end() ? 1 : 0;
    }
}

void Regions::gatherParts(Joins& joins) {
    for (int index = 0; index < std::ssize(runs_); ++index) {
        Run& run = runs_[index];
        if (const int root = joins.rootOf(index); root == index) {
            run.region = Id{count()};
            parts_.push_back({run.length, index, index});
        } else {
            run.region = runs_[root].region;
            Part& part = parts_[static_cast<int>(run.region)];
            part.size += run.length;
            runs_[part.lastRun].nextInRegion = index;
            part.lastRun = index;
        }
    }
    for (int index = 0; index < count(); ++index) {
        openCells_ += parts_[index].size;
        largest_ = parts_[index].size > sizeOf(largest_) ? Id{index} : largest_;
    }
}

Regions::Id Regions::at(Cell cell) const {
    const auto end = runs_.begin() + firstRunOfRow_[cell.y + 1];
    const auto run = std::partition_point(runs_.begin() + firstRunOfRow_[cell.y], end,
                                          [&](const Run& other) { return other.end() <= cell.x; });
    return run != end && run->first.x <= cell.x ? run->region : Id::Wall;
}

std::vector<Cell> Regions::cellsOf(Id region) const {
    std::vector<Cell> cells;
    cells.reserve(sizeOf(region));
    for (int run = region == Id::Wall ? kNoRun : partOf(region).firstRun; run != kNoRun;
         run = runs_[run].nextInRegion) {
        for (int along = 0; along < runs_[run].length; ++along) {
            cells.push_back(runs_[run].first + Offset{along, 0});
        }
    }
    return cells;
}

} // namespace mapkiln
