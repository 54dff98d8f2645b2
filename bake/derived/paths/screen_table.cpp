#include "bake/derived/paths/screen_table.h"

#include "bake/derived/paths/distance_lanes.h"

namespace mapkiln {

namespace {

/// Fills the table of one screen, a strip of targets at a time.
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
                const bool follows = cell.x > 0 && screen[cell + Offset{-1, 0}] == Tile::Open;
                const int place = (cell.y + 1) * stride_ + cell.x;
                open_.push_back({cell.y * size_.width + cell.x, place});
                if (!follows) {
                    runs_.push_back({place, place});
                }
                runs_.back().last = place;
            }
        }
    }

    template <int VectorBytes>
    [[gnu::always_inline]] void run() {
        using Targets = DistanceLanes<Distance, VectorBytes, 1>;
        std::vector<Targets> field((size_.height + 2) * stride_);
        for (int first = 0; first < size_.area(); first += Targets::kTargets) {
            for (Targets& place : field) {
                place.clear();
            }
            for (const OpenCell& cell : open_) {
                if (cell.number >= first && cell.number < first + Targets::kTargets) {
                    field[cell.place].set(cell.number - first, 0);
                }
            }
            // A way needs a sweep for each time it doubles back, so ordinary screens settle in a few.
            sweep<1>(field.data());
            while (sweep<-1>(field.data()) && sweep<1>(field.data())) {
            }
            record(field.data(), first);
        }
    }

private:
    /// Places are in a field that has a ring of wall round the screen.
    struct OpenCell {
        int number;
        int place;
    };
    /// The places of open cells side by side.
    struct Run {
        int first;
        int last;
    };

    /// Carries distances south-east if `Way` is 1, and north-west if it is -1. Tells whether any fell.
    template <int Way, typename Targets>
    [[gnu::always_inline]] bool sweep(Targets* field) const {
        typename Targets::Changes changes;
        const int rowBehind = -Way * stride_;
        for (std::size_t turn = 0; turn < runs_.size(); ++turn) {
            const Run run = runs_[Way > 0 ? turn : runs_.size() - 1 - turn];
            Targets carried;
            carried.clear();
            Targets* place = field + (Way > 0 ? run.first : run.last);
            for (int left = run.last - run.first; left >= 0; --left, place += Way) {
                carried.lowerTo(place[rowBehind]);
                carried.addStep();
                carried.lowerTo(*place);
                changes.note(*place, carried);
                place->lowerTo(carried);
            }
        }
        return changes.any();
    }

    template <typename Targets>
    [[gnu::always_inline]] void record(const Targets* field, int first) {
        const int end = std::min(first + Targets::kTargets, size_.area());
        Targets beyond{};
        for (const OpenCell& cell : open_) {
            beyond.raiseBeyond(field[cell.place]);
            if (const int from = std::max(cell.number, first); from < end) {
                field[cell.place].copyTo(&pairs_[ScreenTable::pairIndex(size_, cell.number, from)],
                                         from - first, end - from);
            }
        }
        int furthest = 0;
        for (int target = 0; target < end - first; ++target) {
            furthest = beyond[target] > beyond[furthest] ? target : furthest;
        }
        if (const Steps steps = beyond[furthest] - 1; steps > longest_.steps) {
            const auto far = std::find_if(open_.begin(), open_.end(), [&](const OpenCell& cell) {
                return field[cell.place][furthest] == steps;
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

} // namespace

ScreenTable::ScreenTable(const Tiles& screen, VectorUnit vectors) : size_(screen.size()) {
    runWith(vectors, ScreenSweep(screen, bytes_, longest_));
    // A way that is too long for a byte reads as no way, but its first part is then exactly at the bound.
    if (longest_.steps == kL1Bound) {
        runWith(vectors, ScreenSweep(screen, words_, longest_));
        if (longest_.steps > kL1Bound) {
            bytes_ = {};
        } else {
            words_ = {};
        }
    }
}

} // namespace mapkiln
