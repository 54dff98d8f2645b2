#include "bake/derived/paths/regions.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace mapkiln {

namespace {

constexpr int kBitsAtOnce = 64;

/// A bit for each tile, from the lowest. One multiplication gathers the low bits of eight bytes.
std::uint64_t wallBits(const Tile* tiles, int count) {
    static_assert(sizeof(Tile) == 1 && Tile::Open == Tile{0} && Tile::Wall == Tile{1});
    std::uint64_t bits = 0;
    int at = 0;
    for (; std::endian::native == std::endian::little && at + 8 <= count; at += 8) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, tiles + at, sizeof bytes);
        bits |= (bytes * 0x0102040810204080U >> 56U) << at;
    }
    for (; at < count; ++at) {
        bits |= static_cast<std::uint64_t>(tiles[at]) << at;
    }
    return bits;
}

} // namespace

/// Union-find over runs, with path halving. The root of a set is its earliest run.
class Regions::UnionFind {
public:
    explicit UnionFind(std::size_t runs) : parents_(runs) { std::iota(parents_.begin(), parents_.end(), 0); }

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

template <typename Visit>
void Regions::forEachTouchingPair(const Terrain& terrain, Visit visit) const {
    const Size world = terrain.tiles().size();
    const bool wraps = terrain.geometry().wraps;
    for (int upper = 0; upper < world.height; ++upper) {
        if (wraps && terrain[{0, upper}] == Tile::Open && terrain[{world.width - 1, upper}] == Tile::Open) {
            visit(firstRunOfRow_[upper], firstRunOfRow_[upper + 1] - 1);
        }
        if (upper + 1 == world.height && !wraps) {
            break;
        }
        const int lower = (upper + 1) % world.height;
        int above = firstRunOfRow_[upper];
        int below = firstRunOfRow_[lower];
        while (above < firstRunOfRow_[upper + 1] && below < firstRunOfRow_[lower + 1]) {
            const Run& a = runs_[above];
            const Run& b = runs_[below];
            if (a.first.x < b.end() && b.first.x < a.end()) {
                visit(above, below);
            }
            above += a.end() <= b.end() ? 1 : 0;
            below += b.end() <= a.end() ? 1 : 0;
        }
    }
}

Regions::Regions(const Terrain& terrain) {
    findRuns(terrain.tiles());
    UnionFind sets(runs_.size());
    forEachTouchingPair(terrain, [&](int a, int b) { sets.join(a, b); });
    labelComponents(sets);
}

Regions::Regions(const Terrain& terrain, const std::function<bool(Cell)>& isChosen) {
    findRuns(terrain.tiles());
    splitRuns(isChosen);
    UnionFind sets(runs_.size());
    forEachTouchingPair(terrain, [&](int a, int b) {
        if (!isChosen(runs_[a].first) && !isChosen(runs_[b].first)) {
            sets.join(a, b);
        }
    });
    for (int run = 0, previous = kNoRun; run < std::ssize(runs_); ++run) {
        if (isChosen(runs_[run].first)) {
            sets.join(previous == kNoRun ? run : previous, run);
            previous = run;
        }
    }
    labelComponents(sets);
}

void Regions::findRuns(const Tiles& tiles) {
    const int width = tiles.size().width;
    // The columns where the tile changes.
    std::vector<int> transitions(width + 1);
    for (int y = 0; y < tiles.size().height; ++y) {
        const Tile* row = &tiles[{0, y}];
        std::size_t count = 0;
        for (int x = 0; x < width; x += kBitsAtOnce) {
            const int cells = std::min(width - x, kBitsAtOnce);
            const std::uint64_t walls = wallBits(row + x, cells);
            const std::uint64_t wallBefore = x == 0 || row[x - 1] == Tile::Wall ? 1 : 0;
            std::uint64_t changes =
                (walls ^ (walls << 1U | wallBefore)) & (~std::uint64_t{0} >> (kBitsAtOnce - cells));
            for (; changes != 0; changes &= changes - 1) {
                transitions[count++] = x + std::countr_zero(changes);
            }
        }
        transitions[count] = width;
        firstRunOfRow_.push_back(static_cast<int>(runs_.size()));
        for (std::size_t index = 0; index < count; index += 2) {
            runs_.push_back({{transitions[index], y}, transitions[index + 1] - transitions[index]});
        }
    }
    firstRunOfRow_.push_back(static_cast<int>(runs_.size()));
}

void Regions::splitRuns(const std::function<bool(Cell)>& test) {
    std::vector<Run> pieces;
    for (std::size_t row = 0; row + 1 < firstRunOfRow_.size(); ++row) {
        for (int index = std::exchange(firstRunOfRow_[row], static_cast<int>(pieces.size()));
             index < firstRunOfRow_[row + 1]; ++index) {
            std::optional<bool> last;
            for (const Cell cell : CellRect{runs_[index].first, {runs_[index].length, 1}}) {
                if (const bool answer = test(cell); std::exchange(last, answer) != answer) {
                    pieces.push_back({cell});
                }
                ++pieces.back().length;
            }
        }
    }
    firstRunOfRow_.back() = static_cast<int>(pieces.size());
    runs_ = std::move(pieces);
}

void Regions::labelComponents(UnionFind& sets) {
    for (int index = 0; index < std::ssize(runs_); ++index) {
        Run& run = runs_[index];
        if (const int root = sets.rootOf(index); root == index) {
            run.region = Id{count()};
            components_.push_back({run.length, index, index});
        } else {
            run.region = runs_[root].region;
            Component& component = components_[static_cast<int>(run.region)];
            component.size += run.length;
            runs_[component.lastRun].nextInRegion = index;
            component.lastRun = index;
        }
    }
    for (int index = 0; index < count(); ++index) {
        openCells_ += components_[index].size;
        largest_ = components_[index].size > sizeOf(largest_) ? Id{index} : largest_;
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
    for (int run = region == Id::Wall ? kNoRun : componentOf(region).firstRun; run != kNoRun;
         run = runs_[run].nextInRegion) {
        for (int along = 0; along < runs_[run].length; ++along) {
            cells.push_back(runs_[run].first + Offset{along, 0});
        }
    }
    return cells;
}

} // namespace mapkiln
