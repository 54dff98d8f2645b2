#include "bake/paths/screen_table.h"

#include "bake/paths/distance_lanes.h"
#include "bake/paths/longest_route.h"

namespace mapkiln {

namespace {

/// Fills one screen's table by SIMD Bellman-Ford, one batch of targets at a time.
template <typename Distance>
class ScreenSweep {
public:
    ScreenSweep(const Tiles& screen, std::vector<Distance>& pairs, ScreenTable::Longest& longest)
        : size_(screen.size()), stride_(size_.width + 1), pairs_(pairs), longest_(longest) {
        pairs_.assign(ScreenTable::pairCount(size_), std::numeric_limits<Distance>::max());
        longest_ = {};
        open_.reserve(size_.area());
        for (const Cell cell : screen.cells()) {
            if (screen[cell] == Tile::Open) {
                const bool continuesRun = cell.x > 0 && screen[cell + Offset{-1, 0}] == Tile::Open;
                const int slot = (cell.y + 1) * stride_ + cell.x;
                open_.push_back({cell.y * size_.width + cell.x, slot});
                if (!continuesRun) {
                    runs_.push_back({slot, slot});
                }
                runs_.back().last = slot;
            }
        }
    }

    template <int VectorBytes>
    [[gnu::always_inline]] void run() {
        using Targets = DistanceLanes<Distance, VectorBytes, 1>;
        // Not on the heap: glibc fails to reuse freed blocks that are aligned, and would grow by one for each
        // screen.
        std::array<Targets, (kMaxSide + 2) * (kMaxSide + 1)> room;
        const std::span<Targets> field = std::span(room).first((size_.height + 2) * stride_);
        for (int first = 0; first < size_.area(); first += Targets::kTargets) {
            for (Targets& slot : field) {
                slot.clear();
            }
            for (const OpenCell& cell : open_) {
                if (cell.number >= first && cell.number < first + Targets::kTargets) {
                    field[cell.slot].set(cell.number - first, 0);
                }
            }
            // A path needs one more sweep each time it doubles back, so typical screens converge in a few.
            sweep<1>(field.data());
            while (sweep<-1>(field.data()) && sweep<1>(field.data())) {
            }
            record(field.data(), first);
        }
    }

private:
    /// `slot` indexes the field, which is the screen padded with a border of walls.
    struct OpenCell {
        int number;
        int slot;
    };
    /// The slots of a horizontal run of open cells.
    struct Run {
        int first;
        int last;
    };

    /// Propagates distances south-east if `Direction` is 1, and north-west if it is -1. Returns whether any
    /// decreased.
    template <int Direction, typename Targets>
    [[gnu::always_inline]] bool sweep(Targets* field) const {
        typename Targets::Changes changes;
        const int rowBehind = -Direction * stride_;
        for (std::size_t index = 0; index < runs_.size(); ++index) {
            const Run run = runs_[Direction > 0 ? index : runs_.size() - 1 - index];
            Targets carried;
            carried.clear();
            Targets* slot = field + (Direction > 0 ? run.first : run.last);
            for (int left = run.last - run.first; left >= 0; --left, slot += Direction) {
                carried.lowerTo(slot[rowBehind]);
                carried.addStep();
                carried.lowerTo(*slot);
                changes.note(*slot, carried);
                slot->lowerTo(carried);
            }
        }
        return changes.any();
    }

    template <typename Targets>
    [[gnu::always_inline]] void record(const Targets* field, int first) {
        const int end = std::min(first + Targets::kTargets, size_.area());
        Targets maxPlusOne{};
        for (const OpenCell& cell : open_) {
            maxPlusOne.trackMaxPlusOne(field[cell.slot]);
            if (const int from = std::max(cell.number, first); from < end) {
                field[cell.slot].copyTo(&pairs_[ScreenTable::pairIndex(size_, cell.number, from)],
                                        from - first, end - from);
            }
        }
        int furthest = 0;
        for (int target = 0; target < end - first; ++target) {
            furthest = maxPlusOne[target] > maxPlusOne[furthest] ? target : furthest;
        }
        if (const Steps steps = maxPlusOne[furthest] - 1; steps > longest_.steps) {
            const auto far = std::find_if(open_.begin(), open_.end(), [&](const OpenCell& cell) {
                return field[cell.slot][furthest] == steps;
            });
            longest_ = {steps, cellNumbered(first + furthest), cellNumbered(far->number)};
        }
    }

    LocalCell cellNumbered(int number) const { return {number % size_.width, number / size_.width}; }

    Size size_;
    int stride_;
    std::vector<OpenCell> open_;
    std::vector<Run> runs_;
    std::vector<Distance>& pairs_;
    ScreenTable::Longest& longest_;
};

constexpr std::uint16_t kNoWord = std::numeric_limits<std::uint16_t>::max();
constexpr std::uint8_t kNoRank = std::numeric_limits<std::uint8_t>::max();

/// Whether a search from each open border cell is quicker than sweeping for all pairs.
bool hasFewOpenings(const Tiles& screen) {
    constexpr int kFew = 24;
    int open = 0;
    for (const Cell cell : screen.cells()) {
        open += screen[cell] == Tile::Open && screen.cells().isRim(cell) ? 1 : 0;
    }
    return open <= kFew;
}

/// Frees the memory too, which `clear` does not.
template <typename Value>
void release(std::vector<Value>& values) {
    values = std::vector<Value>();
}

} // namespace

ScreenTable::ScreenTable(const Tiles& screen, VectorUnit vectors, StoredPairs pairs) : tiles_(screen) {
    // The checks ask for the longest distance only where it could be too long.
    const bool needsLongest = maxPossibleSteps(screen.size()) > kL1Bound;
    if (pairs == StoredPairs::All || (needsLongest && !hasFewOpenings(screen))) {
        bakeAllPairs(vectors);
    } else if (needsLongest) {
        longest_ = longestRouteIn(screen);
    }
    if (pairs == StoredPairs::Border) {
        keepOnlyBorderPairs();
    }
}

void ScreenTable::bakeAllPairs(VectorUnit vectors) {
    Longest& longest = longest_.emplace(Longest{});
    runWith(vectors, ScreenSweep(tiles_, bytes_, longest));
    // A path too long for a byte reads as unreachable, but a prefix of it then has exactly `kL1Bound` steps.
    // In that case, bake again with 16 bits.
    if (longest.steps == kL1Bound) {
        runWith(vectors, ScreenSweep(tiles_, words_, longest));
        longest.steps > kL1Bound ? release(bytes_) : release(words_);
    }
    hasAllPairs_ = true;
}

const ScreenTable::Longest& ScreenTable::longest() const {
    std::call_once(measuring_, [this] {
        if (!longest_) {
            longest_ = ScreenTable(tiles_).longest_;
        }
    });
    return longest_.value();
}

void ScreenTable::keepOnlyBorderPairs() {
    std::vector<LocalCell> border;
    borderRanks_.assign(tiles_.size().area(), kNoRank);
    for (const Cell cell : tiles_.cells()) {
        if (tiles_.cells().isRim(cell) && tiles_[cell] == Tile::Open) {
            borderRanks_[number({cell.x, cell.y})] = static_cast<std::uint8_t>(border.size());
            border.push_back({cell.x, cell.y});
        }
    }
    borderPairs_.reserve(border.size() * (border.size() + 1) / 2);
    for (std::size_t a = 0; a < border.size(); ++a) {
        if (a > 0) {
            const Row row = from(border[a]);
            for (const LocalCell earlier : std::span(border).first(a)) {
                borderPairs_.push_back(static_cast<std::uint16_t>(std::min<Steps>(row.to(earlier), kNoWord)));
            }
        }
        borderPairs_.push_back(0);
    }
    hasAllPairs_ = false;
    release(bytes_);
    release(words_);
}

Steps ScreenTable::storedOrSearched(LocalCell a, LocalCell b) const {
    const auto [low, high] = std::minmax(borderRanks_[number(a)], borderRanks_[number(b)]);
    return high == kNoRank ? from(a).to(b) : toSteps(borderPairs_[high * (high + 1) / 2 + low]);
}

std::vector<std::uint8_t> ScreenTable::toBytes() const {
    return hasAllPairs() ? bytes_ : ScreenTable(tiles_).bytes_;
}

void ScreenTable::Row::search() {
    const Tiles& tiles = table_.tiles_;
    const auto [width, height] = tiles.size();
    std::fill_n(searched_.begin(), width * height, kNoWord);
    struct Reached {
        int number;
        int x;
    };
    std::array<Reached, kMaxSide * kMaxSide> queue;
    int end = 0;
    const auto reach = [&](bool isInside, Reached cell, int steps) {
        if (isInside && searched_[cell.number] == kNoWord && tiles.values()[cell.number] == Tile::Open) {
            searched_[cell.number] = static_cast<std::uint16_t>(steps);
            queue[end++] = cell;
        }
    };
    reach(true, {from_, from_ % width}, 0);
    for (int head = 0; head < end; ++head) {
        const auto [cell, x] = queue[head];
        const int steps = searched_[cell] + 1;
        reach(cell >= width, {cell - width, x}, steps);
        reach(x + 1 < width, {cell + 1, x + 1}, steps);
        reach(cell + width < width * height, {cell + width, x}, steps);
        reach(x > 0, {cell - 1, x - 1}, steps);
    }
}

} // namespace mapkiln
