#include "preview/frame/shadow_map.h"

#include <algorithm>
#include <atomic>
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

ShadowMap::Revision newRevision() {
    static std::atomic<ShadowMap::Revision> last = 0;
    return ++last;
}

/// Adds a rectangle, or grows one of the last few to cover it if that takes in no more cells.
void addMerging(std::vector<CellRect>& rects, const CellRect& added) {
    constexpr std::size_t kMaxTried = 8;
    for (CellRect& rect : std::span(rects).last(std::min(rects.size(), kMaxTried))) {
        const CellRect both = boundsOf(std::array{rect.origin, rect.last(), added.origin, added.last()});
        if (both.size.area() <= rect.size.area() + added.size.area()) {
            rect = both;
            return;
        }
    }
    rects.push_back(added);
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
    : wraps_(town.geometry().wraps && settings.look == Look::Daylight), maxHeight_(tallestIn(library.town)),
      reach_(static_cast<int>(std::ceil(maxHeight_ * length(lightingOf(settings.look).shadowSlant()))) + 1),
      fall_(roundedOutward(lightingOf(settings.look).shadowSlant() * maxHeight_)),
      texelsPerCell_(texelsFor(town.geometry().worldSize())),
      area_(town.geometry().cells().inset(wraps_ ? 0 : -reach_)),
      stamps_(settings, texelsPerCell_, maxHeight_), casters_(town.geometry().worldSize()),
      heights_(scaled(area_, texelsPerCell_).size), revision_(newRevision()), previous_(revision_) {
    const Lighting& lighting = lightingOf(settings.look);
    const double level = library.town.groundLevel() / 256.0 + kNormalOffset;
    const Vector toRay = lighting.shadowSlant() * level;
    const auto axis = [&](int cells, double first) {
        return GroundShadows::Axis{cells * groundPointsPerCell() + 1, first * texelsPerCell_,
                                   1.0 * texelsPerCell_ / groundPointsPerCell()};
    };
    ground_ = {axis(casters_.size().width, toRay.x - area_.origin.x),
               axis(casters_.size().height, toRay.y - area_.origin.y),
               static_cast<std::uint8_t>(
                   std::min((level + kSunOffset * lighting.toSun.z) * 255 / maxHeight_, 255.0)),
               settings.shadows == Shadows::Soft};
    for (const Cell cell : casters_.cells()) {
        casters_[cell] = stamps_.find(town, library, cell);
    }
    redraw(heights_.cells());
    ground_.filter(heights_, ground_.sun().cells());
}

std::vector<CellRect> ShadowMap::changesSince(std::optional<Revision> earlier) const {
    if (earlier == revision_) {
        return {};
    }
    return earlier == previous_ ? changesSincePrevious_ : std::vector{heights_.cells()};
}

CellRect ShadowMap::texelsOf(ShadowStampId stamp, Cell raw) const {
    const Offset cells = raw - area_.origin;
    const CellRect& texels = stamps_[stamp].texels;
    return {texels.origin + Offset{cells.dx * texelsPerCell_, cells.dy * texelsPerCell_}, texels.size};
}

std::vector<CellRect> ShadowMap::copiesOf(CellRect texels) const {
    if (texels.empty() || !wraps_) {
        return std::vector(texels.empty() ? 0 : 1, texels);
    }
    const auto [width, height] = heights_.size();
    // The ground's filter reads a little way past the edges.
    const CellRect read = heights_.cells().inset(-reach_ * texelsPerCell_);
    // A shadow can be longer than a narrow world is wide.
    const Offset least = read.origin - texels.last();
    const Offset most = read.last() - texels.origin;
    std::vector<CellRect> copies;
    for (int y = -floorDiv(-least.dy, height); y <= floorDiv(most.dy, height); ++y) {
        for (int x = -floorDiv(-least.dx, width); x <= floorDiv(most.dx, width); ++x) {
            copies.push_back({texels.origin + Offset{x * width, y * height}, texels.size});
        }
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
    std::vector<CellRect> stale;
    // The shadows of this many overlap so much that it is quicker to draw them all.
    if (std::ssize(changed) > casters_.size().area() / 16) {
        changed = {};
        redraw(heights_.cells());
        stale = copiesOf(heights_.cells());
    }
    for (std::size_t index = 0; index < changed.size(); ++index) {
        for (const CellRect& texels : copiesOf(removed[index])) {
            redraw(texels.within(heights_.cells()));
            addMerging(stale, texels);
        }
        for (const CellRect& texels : copiesOf(added[index])) {
            drawStamp(casters_[changed[index]], texels, heights_.cells());
            addMerging(stale, texels);
        }
    }
    previous_ = std::exchange(revision_, newRevision());
    changesSincePrevious_.clear();
    for (const CellRect& texels : stale) {
        if (const CellRect points = ground_.pointsReading(texels); !points.empty()) {
            ground_.filter(heights_, points);
        }
        if (const CellRect inside = texels.within(heights_.cells()); !inside.empty()) {
            changesSincePrevious_.push_back(inside);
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

} // namespace mapkiln
