#pragma once

#include "bake/base/cell_rect.h"

#include <cassert>
#include <vector>

namespace mapkiln {

/// A 2-D array, indexed by cell from 0,0.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{}) : size_(size), values_(size.area(), value) {}

    Size size() const { return size_; }
    CellRect cells() const { return {{0, 0}, size_}; }
    const std::vector<T>& values() const { return values_; }

    typename std::vector<T>::reference operator[](Cell cell) { return values_[indexOf(cell)]; }
    typename std::vector<T>::const_reference operator[](Cell cell) const { return values_[indexOf(cell)]; }

    std::span<T> row(int y) { return {&(*this)[{0, y}], static_cast<std::size_t>(size_.width)}; }
    std::span<const T> row(int y) const { return {&(*this)[{0, y}], static_cast<std::size_t>(size_.width)}; }

    void fill(T value) { std::fill(values_.begin(), values_.end(), value); }

    bool operator==(const Grid&) const = default;

private:
    int indexOf(Cell cell) const {
        assert(cells().contains(cell));
        return cell.y * size_.width + cell.x;
    }

    Size size_;
    std::vector<T> values_;
};

} // namespace mapkiln
