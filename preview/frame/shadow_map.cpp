#include "preview/frame/shadow_map.h"

#include "bake/art/raster.h"

#include <algorithm>
#include <cmath>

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
      heights_(scaled(area_, texelsPerCell_).size) {
    const Size points = scaled(town.geometry().cells(), groundPointsPerCell()).size;
    sunOnGround_ = Grid<std::uint8_t>({points.width + 1, points.height + 1});
    drawCasters(town, library, area_);
    filterGround(town.geometry().cells());
}

CellRect ShadowMap::shadedBy(const CellRect& cells) const {
    return sweptBy(cells, fall_);
}

CellRect ShadowMap::shading(const CellRect& cells) const {
    return sweptBy(cells, {-fall_.dx, -fall_.dy});
}

void ShadowMap::update(const Town& town, const MeshLibrary& library, std::span<const CellRect> changed) {
    const Size world = town.geometry().worldSize();
    std::vector<CellRect> stale;
    for (const CellRect& cells : changed) {
        for (const Cell copy : CellRect::around({}, wraps_ ? 1 : 0)) {
            stale.push_back(
                shadedBy({cells.origin + Offset{copy.x * world.width, copy.y * world.height}, cells.size}));
        }
    }
    for (const CellRect& cells : stale) {
        if (!cells.within(area_).empty()) {
            drawCasters(town, library, cells.within(area_));
        }
    }
    for (const CellRect& cells : stale) {
        if (const CellRect filtered = cells.inset(-1).within(town.geometry().cells()); !filtered.empty()) {
            filterGround(filtered);
        }
    }
}

void ShadowMap::drawCasters(const Town& town, const MeshLibrary& library, const CellRect& cells) {
    const CellRect texels = scaled({Cell{} + (cells.origin - area_.origin), cells.size}, texelsPerCell_);
    for (int y = texels.origin.y; y <= texels.last().y; ++y) {
        std::fill_n(&heights_[{texels.origin.x, y}], texels.size.width, 0);
    }
    const Geometry& geometry = town.geometry();
    for (const Cell raw : wraps_ ? shading(cells) : shading(cells).within(geometry.cells())) {
        const Cell cell = geometry.wrap(raw);
        if (town.groundAt(cell) >= Ground::Building) {
            const TownInstance standing = town.at(cell, library.town);
            drawCaster(library.town[standing.mesh].block, standing.instance, raw - cell, texels);
        } else if (const std::optional<Instance> tree = town.treeAt(cell); tree && settings_.showsTrees()) {
            drawCaster(library.bodies[BodyMesh::Tree], *tree, raw - cell, texels);
        }
    }
}

void ShadowMap::drawCaster(const Mesh& mesh, const Instance& instance, Offset shift, const CellRect& texels) {
    const Lighting& lighting = lightingOf(settings_.look);
    const Vector slant = lighting.shadowSlant();
    for (std::size_t first = 0; first < mesh.size(); first += 3) {
        Triangle triangle = triangleAt(mesh, first);
        for (Vector& corner : triangle.corners) {
            corner = instance.place(corner);
        }
        if (dot(triangle.outward(), lighting.toSun) >= 0) {
            continue;
        }
        for (Vector& at : triangle.corners) {
            at = {(at.x + slant.x * at.z + (shift.dx - area_.origin.x)) * texelsPerCell_,
                  (at.y + slant.y * at.z + (shift.dy - area_.origin.y)) * texelsPerCell_,
                  at.z * 255 / maxHeight_};
        }
        const auto [west, east] =
            std::minmax({triangle.corners[0].x, triangle.corners[1].x, triangle.corners[2].x});
        if (east < texels.origin.x || west > texels.last().x + 1) {
            continue;
        }
        // A store of a byte may alias anything, so members would be read again for each texel.
        rasterise(triangle.corners, texels,
                  [heights = &heights_[{0, 0}], width = heights_.size().width](Cell texel, double height) {
                      std::uint8_t& highest = heights[texel.y * width + texel.x];
                      highest =
                          std::max(highest, static_cast<std::uint8_t>(std::clamp(height + 0.5, 0.0, 255.0)));
                  });
    }
}

void ShadowMap::filterGround(const CellRect& cells) {
    const Lighting& lighting = lightingOf(settings_.look);
    const double height = groundLevel_ + kNormalOffset;
    const int limit = static_cast<int>((height + kSunOffset * lighting.toSun.z) * 255 / maxHeight_);
    const Vector toRay =
        lighting.shadowSlant() * height - Vector{1.0 * area_.origin.x, 1.0 * area_.origin.y, 0};
    const auto tapsFor = [&](int point, double offset, int size) {
        return tapsAt((1.0 * point / groundPointsPerCell() + offset) * texelsPerCell_, size, wraps_,
                      settings_.shadows == Shadows::Soft);
    };
    const CellRect points = scaled(cells, groundPointsPerCell());
    std::vector<FilterTaps> columns;
    for (int x = 0; x <= points.size.width; ++x) {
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
    for (int y = points.origin.y; y <= points.last().y + 1; ++y) {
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
