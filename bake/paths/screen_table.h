#pragma once

#include "bake/map/terrain.h"
#include "bake/paths/cpu_options.h"
#include "bake/paths/steps.h"

#include <limits>
#include <mutex>
#include <span>

namespace mapkiln {

/// Which distances of a screen are stored. The others are searched for when asked, with the same result.
enum class StoredPairs {
    All,
    /// Only the distances between border cells, which are all that L2 and the checks read. For a 32 x 32
    /// screen these take 15 KB, where all pairs take 500 KB or more.
    Border,
};

/// L1, the first level of the path tables: the distance between every two cells of one screen, without
/// leaving it.
class ScreenTable {
public:
    struct Longest {
        Steps steps = 0;
        LocalCell from;
        LocalCell to;
    };

    /// The distances from one cell. It costs one breadth-first search at most, and does not allocate.
    class Row {
    public:
        Row(const ScreenTable& table, LocalCell from) : table_(table), from_(table.number(from)) {
            if (!table.hasAllPairs()) {
                search();
            }
        }

        Steps to(LocalCell cell) const {
            return table_.hasAllPairs() ? table_.stored(from_, table_.number(cell))
                                        : toSteps(searched_[table_.number(cell)]);
        }

    private:
        void search();

        const ScreenTable& table_;
        int from_;
        std::array<std::uint16_t, kMaxSide * kMaxSide> searched_;
    };

    explicit ScreenTable(const Tiles& screen, VectorUnit vectors = vectorUnits().back(),
                         StoredPairs pairs = StoredPairs::All);

    /// Exact even when too long for a byte, so that playtesting still works until the designer fixes the
    /// screen. A pair that is not stored costs a search, so use `from` for many with one cell in common.
    Steps distance(LocalCell a, LocalCell b) const {
        return hasAllPairs() ? stored(number(a), number(b)) : storedOrSearched(a, b);
    }
    Row from(LocalCell cell) const { return {*this, cell}; }
    /// Unless all pairs are stored, the first call may bake the screen.
    const Longest& longest() const;
    /// Whether every distance fits a byte. This never bakes.
    bool fitsBytes() const { return alwaysFitsBytes() || longest().steps <= kL1Bound; }

    /// A byte for each pair a <= b of local cells, by a and then b. Empty if a distance does not fit. Unless
    /// all pairs are stored, this bakes the screen again.
    std::vector<std::uint8_t> toBytes() const;

    static constexpr int pairCount(Size screen) { return screen.area() * (screen.area() + 1) / 2; }

    /// The index in `toBytes` of the pair of cells numbered `low` <= `high`.
    static constexpr int pairIndex(Size screen, int low, int high) {
        return low * screen.area() - low * (low + 1) / 2 + high;
    }

    /// An upper bound on any distance in a screen of this size: a shortest path skips at least one cell of
    /// each 2x2 block.
    static constexpr Steps maxPossibleSteps(Size screen) {
        return screen.area() - (screen.width / 2) * (screen.height / 2) - 1;
    }

private:
    template <typename Distance>
    static Steps toSteps(Distance distance) {
        return distance == std::numeric_limits<Distance>::max() ? kUnreachable : distance;
    }

    int number(LocalCell cell) const { return cell.y * tiles_.size().width + cell.x; }
    bool alwaysFitsBytes() const { return maxPossibleSteps(tiles_.size()) <= kL1Bound; }
    bool hasAllPairs() const { return hasAllPairs_; }
    Steps stored(int first, int second) const {
        const int pair = pairIndex(tiles_.size(), std::min(first, second), std::max(first, second));
        return words_.empty() ? toSteps(bytes_[pair]) : toSteps(words_[pair]);
    }
    Steps storedOrSearched(LocalCell a, LocalCell b) const;
    void bakeAllPairs(VectorUnit vectors);
    void keepOnlyBorderPairs();

    Tiles tiles_;
    bool hasAllPairs_ = false;
    mutable std::optional<Longest> longest_;
    mutable std::once_flag measuring_;
    // If all pairs are stored, one of these holds them.
    std::vector<std::uint8_t> bytes_;
    std::vector<std::uint16_t> words_;
    /// Otherwise this has each cell's rank among the open border cells,
    std::vector<std::uint8_t> borderRanks_;
    /// and this the distance for each two ranks a >= b, by a and then b.
    std::vector<std::uint16_t> borderPairs_;
};

} // namespace mapkiln
