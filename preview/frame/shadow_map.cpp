#include "preview/frame/shadow_map.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mapkiln {

namespace {

/// At 12 texels per cell, a three-texel filter matches the softness of the game's shadows.
int texelsFor(Size world) {
    const int side = std::max(world.width, world.height);
    int texels = 12;
    while (texels > 3 && side * texels > 3072) {
        texels /= 2;
    }
    return texels;
}

CellRect scaled(const CellRect& cells, int factor) {
    return {{cells.origin.x * factor, cells.origin.y * factor},
            {cells.size.width * factor, cells.size.height * factor}};
}

Offset roundedOutward(Vector vector) {
    const auto round = [](double value) {
        return static_cast<int>(std::copysign(std::ceil(std::abs(value)), value));
    };
    return {round(vector.x), round(vector.y)};
}

/// All that a rectangle passes over as it slides, and a cell more, since trees stand on corners.
CellRect sweptBy(const CellRect& cells, Offset slide) {
    return boundsOf(std::array{cells.origin, cells.last(), cells.origin + slide, cells.last() + slide})
        .inset(-1);
}

/// The four texels along one axis that a percentage-closer filter reads, and their weights.
struct FilterTaps {
    std::array<int, 4> texels{};
    std::array<float, 4> weights{};
};

FilterTaps tapsAt(double texel, int size, bool wraps, bool isSoft) {
    const double base = std::floor(texel - 0.5);
    const auto between = static_cast<float>(texel - 0.5 - base);
    FilterTaps taps;
    taps.weights = isSoft ? std::array{(1 - between) / 3, 1.0F / 3, 1.0F / 3, between / 3}
                          : std::array{0.0F, 1 - between, between, 0.0F};
    for (int tap = 0; tap < 4; ++tap) {
        const int raw = static_cast<int>(base) - 1 + tap;
        taps.texels[tap] = wraps ? floorMod(raw, size) : std::clamp(raw, 0, size - 1);
    }
    return taps;
}

} // namespace

double tallestIn(const TownTable& table) {
    int tallest = Town::kTallestTree;
    for (const TownMesh& mesh : table.meshes) {
        tallest = std::max(tallest, 2 * mesh.halfHeight);
    }
    return tallest / 256.0;
}

ShadowMap::ShadowMap(const Town& town, const MeshLibrary& library, const PreviewSettings& settings)
    : settings_(settings), wraps_(town.geometry().wraps && settings.look == Look::Daylight),
      groundLevel_(library.town.groundLevel() / 256.0), maxHeight_(tallestIn(library.town)),
      reach_(static_cast<int>(std::ceil(maxHeight_ * length(lightingOf(settings.look).shadowSlant()))) + 1),
      fall_(roundedOutward(lightingOf(settings.look).shadowSlant() * maxHeight_)),
      texelsPerCell_(texelsFor(town.geometry().worldSize())),
      area_(town.geometry().cells().inset(wraps_ ? 0 : -reach_)),
      stamps_(settings, texelsPerCell_, maxHeight_), casters_(town.geometry().worldSize()),
      heights_(scaled(area_, texelsPerCell_).size) {
    const Size points = scaled(town.geometry().cells(), groundPointsPerCell()).size;
    sunOnGround_ = Grid<std::uint8_t>({points.width + 1, points.height + 1});
    for (const Cell cell : casters_.cells()) {
        casters_[cell] = stamps_.find(town, library, cell);
    }
    redraw(heights_.cells());
    filterGround(sunOnGround_.cells());
}

CellRect ShadowMap::texelsOf(ShadowStampId stamp, Cell raw) const {
    const Offset cells = raw - area_.origin;
    const CellRect& texels = stamps_[stamp].texels;
    return {texels.origin + Offset{cells.dx * texelsPerCell_, cells.dy * texelsPerCell_}, texels.size};
}

std::vector<CellRect> ShadowMap::copiesOf(CellRect texels) const {
    const auto [width, height] = heights_.size();
    if (wraps_) {
        texels.origin = {floorMod(texels.origin.x, width), floorMod(texels.origin.y, height)};
    }
    std::vector<CellRect> copies;
    for (const Cell copy : CellRect::around({}, wraps_ ? 1 : 0)) {
        copies.push_back({texels.origin + Offset{copy.x * width, copy.y * height}, texels.size});
    }
    return copies;
}

void ShadowMap::update(const Town& town, const MeshLibrary& library, std::span<const Cell> changed) {
    std::vector<CellRect> removed;
    std::vector<CellRect> added;
    for (const Cell cell : changed) {
        const ShadowStampId stamp = stamps_.find(town, library, cell);
        removed.push_back(texelsOf(std::exchange(casters_[cell], stamp), cell));
        added.push_back(texelsOf(stamp, cell));
    }
    // The shadows of this many overlap so much that it is quicker to draw them all.
    if (std::ssize(changed) > casters_.size().area() / 16) {
        redraw(heights_.cells());
        filterGround(sunOnGround_.cells());
        return;
    }
    std::vector<CellRect> stale;
    for (std::size_t index = 0; index < changed.size(); ++index) {
        for (const CellRect& texels : copiesOf(removed[index])) {
            redraw(texels.within(heights_.cells()));
            stale.push_back(texels);
        }
        for (const CellRect& texels : copiesOf(added[index])) {
            drawStamp(casters_[changed[index]], texels, heights_.cells());
            stale.push_back(texels);
        }
    }
    for (const CellRect& texels : stale) {
        if (const CellRect points = pointsReading(texels); !texels.empty() && !points.empty()) {
            filterGround(points);
        }
    }
}

void ShadowMap::drawStamp(ShadowStampId stamp, const CellRect& placed, const CellRect& clip) {
    const CellRect texels = placed.within(clip);
    for (int y = 0; y < texels.size.height && !texels.empty(); ++y) {
        const Cell west = texels.origin + Offset{0, y};
        const std::uint8_t* row = &stamps_[stamp].heights[Cell{} + (west - placed.origin)];
        std::transform(row, row + texels.size.width, &heights_[west], &heights_[west],
                       [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    }
}

void ShadowMap::redraw(const CellRect& texels) {
    if (texels.empty()) {
        return;
    }
    for (int y = texels.origin.y; y <= texels.last().y; ++y) {
        std::fill_n(&heights_[{texels.origin.x, y}], texels.size.width, 0);
    }
    const auto cellAt = [&](Cell texel) {
        return area_.origin + Offset{texel.x / texelsPerCell_, texel.y / texelsPerCell_};
    };
    const CellRect shading =
        sweptBy(CellRect::spanning(cellAt(texels.origin), cellAt(texels.last())), {-fall_.dx, -fall_.dy});
    const auto [width, height] = casters_.size();
    for (const Cell raw : wraps_ ? shading : shading.within(casters_.cells())) {
        const ShadowStampId stamp =
            casters_[wraps_ ? Cell{floorMod(raw.x, width), floorMod(raw.y, height)} : raw];
        if (stamp != ShadowStampId::None) {
            drawStamp(stamp, texelsOf(stamp, raw), texels);
        }
    }
}

Vector ShadowMap::groundToRay() const {
    return lightingOf(settings_.look).shadowSlant() * (groundLevel_ + kNormalOffset) -
           Vector{1.0 * area_.origin.x, 1.0 * area_.origin.y, 0};
}

CellRect ShadowMap::pointsReading(const CellRect& texels) const {
    const Vector toRay = groundToRay();
    const auto pointAt = [&](Cell texel) {
        const Vector at = (Vector{1.0 * texel.x, 1.0 * texel.y, 0} * (1.0 / texelsPerCell_) - toRay) *
                          groundPointsPerCell();
        return Cell{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
    };
    // The filter reads two texels to each side.
    const CellRect read = texels.inset(-3);
    return CellRect::spanning(pointAt(read.origin), pointAt(read.last())).within(sunOnGround_.cells());
}

void ShadowMap::filterGround(const CellRect& points) {
    const Lighting& lighting = lightingOf(settings_.look);
    const double height = groundLevel_ + kNormalOffset;
    const int limit = static_cast<int>((height + kSunOffset * lighting.toSun.z) * 255 / maxHeight_);
    const Vector toRay = groundToRay();
    const auto tapsFor = [&](int point, double offset, int size) {
        return tapsAt((1.0 * point / groundPointsPerCell() + offset) * texelsPerCell_, size, wraps_,
                      settings_.shadows == Shadows::Soft);
    };
    std::vector<FilterTaps> columns;
    columns.reserve(points.size.width);
    for (int x = 0; x < points.size.width; ++x) {
        columns.push_back(tapsFor(points.origin.x + x, toRay.x, heights_.size().width));
    }
    // The filter is separable: each row of points blends four rows of texels, then four columns of the blend.
    int west = heights_.size().width;
    int east = 0;
    for (const FilterTaps& column : columns) {
        west = std::min(west, std::ranges::min(column.texels));
        east = std::max(east, std::ranges::max(column.texels));
    }
    std::vector<float> blend(east - west + 1);
    for (int y = points.origin.y; y <= points.last().y; ++y) {
        const FilterTaps rows = tapsFor(y, toRay.y, heights_.size().height);
        std::ranges::fill(blend, 0.0F);
        for (int tap = 0; tap < 4; ++tap) {
            std::transform(blend.begin(), blend.end(), &heights_[{west, rows.texels[tap]}], blend.begin(),
                           [limit, weight = rows.weights[tap]](float sun, int texel) {
                               return sun + weight * static_cast<float>(texel <= limit);
                           });
        }
        std::uint8_t* out = &sunOnGround_[{points.origin.x, y}];
        for (const FilterTaps& column : columns) {
            float sun = 0;
            for (int tap = 0; tap < 4; ++tap) {
                sun += blend[column.texels[tap] - west] * column.weights[tap];
            }
            *out++ = static_cast<std::uint8_t>(std::min(sun * 255.5F, 255.0F));
        }
    }
}

} // namespace mapkiln
