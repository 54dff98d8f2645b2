#pragma once

#include "bake/base/coordinates.h"

#include <vector>

namespace mapkiln {

/// Breadth-first search (BFS) over cells, with neighbours tried in compass order. `step(from, direction)`
/// returns the cell that a step ends on, or nothing. `enter(from, onto)` returns whether the search should go
/// on from that cell, and so must remember the cells that it has entered.
class CellSearch {
public:
    /// Reserves room for `capacity` cells, so that a search of no more cells allocates nothing.
    explicit CellSearch(std::size_t capacity = 0) { reached_.reserve(capacity); }

    void restartAt(Cell source) {
        reached_.assign(1, source);
        head_ = 0;
    }

    bool isDone() const { return head_ == reached_.size(); }
    /// The cell that `expandNext` will take.
    Cell next() const { return reached_[head_]; }
    /// In the order in which they were entered.
    const std::vector<Cell>& reached() const { return reached_; }

    /// Tries the steps from any cell, and queues the cells that they enter.
    template <typename Step, typename Enter>
    void expand(Cell from, const Step& step, const Enter& enter) {
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> onto = step(from, direction); onto && enter(from, *onto)) {
                reached_.push_back(*onto);
            }
        }
    }

    template <typename Step, typename Enter>
    void expandNext(const Step& step, const Enter& enter) {
        expand(reached_[head_++], step, enter);
    }

    /// A whole search. Returns the cells reached, with the source first.
    template <typename Step, typename Enter>
    const std::vector<Cell>& run(Cell source, const Step& step, const Enter& enter) {
        for (restartAt(source); !isDone();) {
            expandNext(step, enter);
        }
        return reached_;
    }

private:
    std::vector<Cell> reached_;
    std::size_t head_ = 0;
};

} // namespace mapkiln
