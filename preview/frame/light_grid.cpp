#include "preview/frame/light_grid.h"

#include <algorithm>
#include <numeric>

namespace mapkiln {

namespace {

Cell cellAt(float x, float y) {
    return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
}

} // namespace

LightGrid::LightGrid(std::span<const PointLight> lights) {
    std::vector<Cell> lightCells;
    std::vector<PointLight> small;
    for (const PointLight& light : lights) {
        if (light.radius > kMaxGridRadius) {
            large_.push_back(light);
        } else {
            small.push_back(light);
            lightCells.push_back(cellAt(light.at[0], light.at[1]));
        }
    }
    if (small.empty()) {
        return;
    }
    // A counting sort.
    cells_ = boundsOf(lightCells);
    const auto indexOf = [&](Cell cell) {
        return (cell.y - cells_.origin.y) * cells_.size.width + cell.x - cells_.origin.x;
    };
    cellStarts_.resize(cells_.size.area() + 1);
    for (const Cell lightCell : lightCells) {
        ++cellStarts_[indexOf(lightCell)];
    }
    std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
    sorted_.resize(small.size());
    for (std::size_t light = 0; light < small.size(); ++light) {
        sorted_[--cellStarts_[indexOf(lightCells[light])]] = small[light];
    }
}

void LightGrid::appendReaching(const Instance& instance, std::vector<PointLight>& list) const {
    const auto inCells = [](int subcells) { return static_cast<float>(subcells) / kSubcells; };
    const int cos = std::abs(instance.cos);
    const int sin = std::abs(instance.sin);
    const std::array centre{inCells(instance.x), inCells(instance.y), inCells(instance.height)};
    const std::array half{inCells((instance.halfLength * cos + instance.halfWidth * sin) >> 14),
                          inCells((instance.halfLength * sin + instance.halfWidth * cos) >> 14),
                          inCells(instance.halfHeight)};
    const auto tryEach = [&](std::span<const PointLight> lights) {
        for (const PointLight& light : lights) {
            float squares = 0;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const float gap = std::max(std::abs(light.at[axis] - centre[axis]) - half[axis], 0.0F);
                squares += gap * gap;
            }
            if (squares < light.radius * light.radius) {
                list.push_back(light);
            }
        }
    };
    const auto earlier = std::ssize(list);
    tryEach(large_);
    const float reachX = half[0] + kMaxGridRadius;
    const float reachY = half[1] + kMaxGridRadius;
    const CellRect near = CellRect::spanning(cellAt(centre[0] - reachX, centre[1] - reachY),
                                             cellAt(centre[0] + reachX, centre[1] + reachY))
                              .within(cells_);
    for (int y = near.origin.y; !near.empty() && y <= near.last().y; ++y) {
        const int first = (y - cells_.origin.y) * cells_.size.width + near.origin.x - cells_.origin.x;
        tryEach(std::span(sorted_).subspan(cellStarts_[first],
                                           cellStarts_[first + near.size.width] - cellStarts_[first]));
    }
    if (const auto own = list.begin() + earlier; list.end() - own > kMaxReaching) {
        const auto away = [&](const PointLight& light) {
            const float east = light.at[0] - centre[0];
            const float south = light.at[1] - centre[1];
            return (east * east + south * south) * light.inverseRadius * light.inverseRadius;
        };
        std::ranges::nth_element(own, own + kMaxReaching, list.end(), std::less<>(), away);
        list.resize(earlier + kMaxReaching);
    }
}

} // namespace mapkiln
