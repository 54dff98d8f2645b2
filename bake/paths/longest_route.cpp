#include "bake/paths/longest_route.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// Finds a screen's diameter by bounding eccentricities (Takes and Kosters, 2011). A cell's eccentricity is
/// its distance to the furthest cell. One search bounds that of every other cell, by the triangle inequality,
/// and most are soon ruled out.
class DiameterSearch {
public:
    explicit DiameterSearch(const Tiles& screen)
        : stride_(screen.size().width + 1), blank_((screen.size().height + 2) * stride_, kWall),
          bounds_(blank_.size()), furthest_{0, stride_, stride_} {
        for (const Cell cell : screen.cells()) {
            blank_[(cell.y + 1) * stride_ + cell.x] = screen[cell] == Tile::Open ? kUnreachable : kWall;
        }
        steps_ = blank_;
    }

    ScreenTable::Longest run() && {
        for (Slot slot = 0; slot < std::ssize(blank_); ++slot) {
            if (blank_[slot] != kWall && bounds_[slot].most == kUnreachable) {
                settleRegionOf(slot);
            }
        }
        return {furthest_.steps, cellAt(furthest_.from), cellAt(furthest_.to)};
    }

private:
    /// Indexes the screen, padded with a border of walls.
    using Slot = int;
    struct Bounds {
        Steps least = 0;
        Steps most = kUnreachable;
    };
    struct Route {
        Steps steps;
        Slot from;
        Slot to;
    };

    static constexpr Steps kWall = -1;

    LocalCell cellAt(Slot slot) const { return {slot % stride_, slot / stride_ - 1}; }

    /// Ties go to the first cell in reading order.
    bool beatsFurthest(Steps steps, Slot from) const {
        return steps > furthest_.steps || (steps == furthest_.steps && from < furthest_.from);
    }

    void settleRegionOf(Slot first) {
        searchFrom(first);
        // A search from the rim of the region may find a longer route, and one from its middle rules out
        // most.
        for (bool fromRim = true;; fromRim = !fromRim) {
            const Slot rim = *std::ranges::max_element(
                reached_, {}, [&](Slot slot) { return std::pair(bounds_[slot].most, -slot); });
            if (!beatsFurthest(bounds_[rim].most, rim)) {
                return;
            }
            searchFrom(fromRim ? rim : *std::ranges::min_element(reached_, {}, [&](Slot slot) {
                return bounds_[slot].least == bounds_[slot].most ? kUnreachable : bounds_[slot].least;
            }));
        }
    }

    void searchFrom(Slot source) {
        for (const Slot slot : reached_) {
            steps_[slot] = kUnreachable;
        }
        reached_ = {source};
        steps_[source] = 0;
        for (std::size_t head = 0; head != reached_.size();) {
            const Slot slot = reached_[head++];
            for (const Slot next : {slot - stride_, slot - 1, slot + 1, slot + stride_}) {
                if (steps_[next] == kUnreachable) {
                    steps_[next] = steps_[slot] + 1;
                    reached_.push_back(next);
                }
            }
        }
        const Steps eccentricity = steps_[reached_.back()];
        Slot end = reached_.back();
        for (const Slot slot : reached_) {
            Bounds& bounds = bounds_[slot];
            bounds = {std::max({bounds.least, steps_[slot], eccentricity - steps_[slot]}),
                      std::min(bounds.most, eccentricity + steps_[slot])};
            end = steps_[slot] == eccentricity ? std::min(end, slot) : end;
        }
        if (beatsFurthest(eccentricity, source)) {
            furthest_ = {eccentricity, source, end};
        }
    }

    int stride_;
    std::vector<Steps> blank_;
    std::vector<Bounds> bounds_;
    Route furthest_;
    // The last search.
    std::vector<Steps> steps_;
    std::vector<Slot> reached_;
};

} // namespace

ScreenTable::Longest longestRouteIn(const Tiles& screen) {
    return DiameterSearch(screen).run();
}

} // namespace mapkiln
