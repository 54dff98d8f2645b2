#pragma once

#include "bake/base/coordinates.h"

#include <cstdlib>

namespace mapkiln {

/// Bresenham's line from a cell along an offset, in raw (unwrapped) coordinates.
class CellLine {
public:
    CellLine(Cell from, Offset offset)
        : cell_(from), end_(from + offset), width_(std::abs(offset.dx)), height_(std::abs(offset.dy)),
          error_(width_ - height_) {}

    Cell cell() const { return cell_; }
    bool atEnd() const { return cell_ == end_; }

    /// Moves to the next cell. Returns false at the end.
    bool advance() {
        if (atEnd()) {
            return false;
        }
        const int doubled = 2 * error_;
        if (doubled > -height_) {
            cell_.x += end_.x > cell_.x ? 1 : -1;
            error_ -= height_;
        }
        if (doubled < width_) {
            cell_.y += end_.y > cell_.y ? 1 : -1;
            error_ += width_;
        }
        return true;
    }

private:
    Cell cell_;
    Cell end_;
    int width_;
    int height_;
    int error_;
};

} // namespace mapkiln
