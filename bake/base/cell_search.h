#pragma once

#include "bake/base/coordinates.h"

#include <vector>

namespace mapkiln {

/// Breadth-first search (BFS) over cells, with neighbours tried in compass order. The caller says which steps
/// exist and remembers what it has visited: `enter(from, direction)` returns the cell that the step reaches
/// if the search should go on from there, or else nothing.
class CellSearch {
public:
    /// It allocates nothing more until it has reached `capacity` cells.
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
    template <typename Enter>
    void expand(Cell from, const Enter& enter) {
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> entered = enter(from, direction)) {
                reached_.push_back(*entered);
            }
        }
    }

    template <typename Enter>
    void expandNext(const Enter& enter) {
        expand(reached_[head_++], enter);
    }

    /// A whole search. Returns the cells reached, with the source first.
    template <typename Enter>
    const std::vector<Cell>& run(Cell source, const Enter& enter) {
        for (restartAt(source); !isDone();) {
            expandNext(enter);
        }
        return reached_;
    }

private:
    std::vector<Cell> reached_;
    std::size_t head_ = 0;
};

} // namespace mapkiln
