#pragma once

#include "bake/base/grid.h"

#include <array>
#include <cstdint>
#include <span>

namespace mapkiln {

/// A map has one value for each cell in each of its layers.
enum class MapLayer : std::uint8_t { Walls, Heights, Protection, Fences, Districts, Styles, Turns };
inline constexpr std::array kMapLayers{MapLayer::Walls,  MapLayer::Heights,   MapLayer::Protection,
                                       MapLayer::Fences, MapLayer::Districts, MapLayer::Styles,
                                       MapLayer::Turns};

/// A `Tile` in the walls layer, metres in the heights layer, 1 for a protected cell, the bits of `Sides`
/// in the fences layer, a `DistrictId` in the districts layer, a `StyleId` in the styles layer, and the
/// result of `turnToward` in the turns layer. Zero is an empty cell in every layer.
using CellValue = std::uint8_t;

/// One `T` for each layer.
template <typename T>
struct PerLayer {
    std::array<T, kMapLayers.size()> values = {};

    T& operator[](MapLayer layer) { return values[static_cast<std::size_t>(layer)]; }
    constexpr const T& operator[](MapLayer layer) const { return values[static_cast<std::size_t>(layer)]; }
    bool operator==(const PerLayer&) const = default;
};

/// What a value of the layer is called in messages.
constexpr std::string_view valueName(MapLayer layer) {
    constexpr PerLayer<std::string_view> kNames{
        {"tile", "height", "protection", "fencing", "district", "paint", "turn"}};
    return kNames[layer];
}

/// Whether the layer is part of what stands on a cell, and so goes with selections, stamps and linked
/// screens. A district is where things are, and stays behind.
constexpr bool isCarried(MapLayer layer) {
    return layer != MapLayer::Districts;
}

/// Whether the layer says only how the town looks. No table or check reads such a layer.
constexpr bool isPaint(MapLayer layer) {
    return layer == MapLayer::Styles || layer == MapLayer::Turns;
}

/// Storage for a layer that most maps leave empty. It takes no memory while every value is zero.
class OptionalLayer {
public:
    bool empty() const { return nonZero_ == 0; }
    CellValue operator[](Cell cell) const { return empty() ? 0 : values_[cell]; }
    /// The values of some whole rows, or none if the layer is empty.
    std::span<const CellValue> rows(int first, int count) const {
        const auto width = static_cast<std::size_t>(values_.size().width);
        return std::span(values_.values()).subspan(first * width, count * width);
    }

    void set(Cell cell, CellValue value, Size world) {
        const CellValue old = (*this)[cell];
        if (value == old) {
            return;
        }
        if (empty()) {
            values_ = Grid<CellValue>(world);
        }
        values_[cell] = value;
        nonZero_ += (value != 0 ? 1 : 0) - (old != 0 ? 1 : 0);
        if (empty()) {
            values_ = {};
        }
    }

    bool operator==(const OptionalLayer&) const = default;

private:
    Grid<CellValue> values_;
    int nonZero_ = 0;
};

} // namespace mapkiln
