#include "preview/frame/ground_light.h"

#include <map>

namespace mapkiln {

namespace {

using LightSum = std::array<float, 3>;

/// A look-up table of a light's intensity on flat ground, indexed by squared horizontal distance as a
/// fraction of the light's squared reach on the ground.
class Falloff {
public:
    static constexpr int kSteps = 1024;

    Falloff(float height, float radius) : reachSquared_(height > 0 ? radius * radius - height * height : 0) {
        for (int step = 0; step < kSteps && reachSquared_ > 0; ++step) {
            const float distance =
                std::sqrt(height * height + (static_cast<float>(step) + 0.5F) / kSteps * reachSquared_);
            table_[step] = (1 - distance / radius) * (1 - distance / radius) * height / distance;
        }
    }

    float reachSquared() const { return reachSquared_; }
    float operator[](int step) const { return table_[std::min(step, kSteps)]; }

private:
    float reachSquared_;
    std::array<float, kSteps + 1> table_{};
};

void addLight(const PointLight& light, const Falloff& falloff, const GroundLight::Patch& patch,
              std::span<LightSum> sums) {
    const auto scale = static_cast<float>(patch.texelsPerCell);
    const float x = (light.at[0] - static_cast<float>(patch.cells.origin.x)) * scale;
    const float y = (light.at[1] - static_cast<float>(patch.cells.origin.y)) * scale;
    const float reach = std::sqrt(falloff.reachSquared()) * scale;
    const float toSteps = Falloff::kSteps / (reach * reach);
    const Size size = patch.size();
    const int west = std::max(static_cast<int>(x - reach + 1), 0);
    const int east = std::min(static_cast<int>(x + reach), size.width - 1);
    const int south = std::min(static_cast<int>(y + reach), size.height - 1);
    for (int row = std::max(static_cast<int>(y - reach + 1), 0); row <= south; ++row) {
        const float down = static_cast<float>(row) - y;
        for (int column = west; column <= east; ++column) {
            const float across = static_cast<float>(column) - x;
            const float share = falloff[static_cast<int>((across * across + down * down) * toSteps)];
            LightSum& sum = sums[row * size.width + column];
            sum = {sum[0] + light.colour[0] * share, sum[1] + light.colour[1] * share,
                   sum[2] + light.colour[2] * share};
        }
    }
}

/// Encodes summed light as a byte, with a square-root look-up table.
class LightEncoder {
public:
    LightEncoder() {
        for (int step = 0; step <= kSteps; ++step) {
            roots_[step] = static_cast<std::uint8_t>(std::lround(255 * std::sqrt(1.0 * step / kSteps)));
        }
    }

    std::uint8_t operator()(float light) const {
        return roots_[std::min(static_cast<int>(light * (kSteps / GroundLight::kMaxLight)), kSteps)];
    }

private:
    static constexpr int kSteps = 16384;

    std::array<std::uint8_t, kSteps + 1> roots_{};
};

void encodePatch(const GroundLight::Patch& patch, std::span<const LightSum> sums, const ShadowMap* shadows,
                 Picture& picture) {
    static const LightEncoder encoded;
    const Size size = patch.size();
    for (int row = 0; row < size.height; ++row) {
        const std::span texels(&picture[patch.corner + Offset{0, row}], size.width);
        if (shadows != nullptr) {
            const int points = shadows->groundPointsPerCell();
            const int step = points / patch.texelsPerCell;
            const std::uint8_t* sun =
                &shadows->sunOnGround()[{(patch.cells.origin.x - patch.shift.dx) * points,
                                         (patch.cells.origin.y - patch.shift.dy) * points + row * step}];
            for (int column = 0; column < size.width; ++column) {
                texels[column].alpha = sun[column * step];
            }
        }
        for (int column = 0; column < size.width && !sums.empty(); ++column) {
            if (const LightSum& sum = sums[row * size.width + column]; sum[0] > 0) {
                texels[column] = {encoded(sum[0]), encoded(sum[1]), encoded(sum[2]), texels[column].alpha};
            }
        }
    }
}

} // namespace

std::array<float, 4> GroundLight::Patch::dataFor(Colour tint) const {
    return {packedTint(tint), static_cast<float>(corner.x - cells.origin.x * texelsPerCell) + 0.5F,
            static_cast<float>(corner.y - cells.origin.y * texelsPerCell) + 0.5F,
            static_cast<float>(texelsPerCell)};
}

GroundLight::Patch GroundLight::add(const CellRect& cells, Offset shift, double pixelsPerCell) {
    // Keep a texel to at most about four pixels, up to the resolution of the shadows.
    int texelsPerCell = shadows_ != nullptr ? shadows_->groundPointsPerCell() : 8;
    while (texelsPerCell > 1 && pixelsPerCell < 2.2 * texelsPerCell) {
        texelsPerCell /= 2;
    }
    Patch patch{cells, shift, texelsPerCell};
    if (next_.x + patch.size().width > kWidth) {
        next_ = {0, bottom_};
    }
    patch.corner = next_;
    next_.x += patch.size().width;
    bottom_ = std::max(bottom_, next_.y + patch.size().height);
    return patches_.emplace_back(patch);
}

Picture GroundLight::paint(std::span<const PointLight> lights, double level) const {
    // Resizing reallocates the texture, so round the height up.
    constexpr int kRowsAtOnce = 64;
    Picture picture({kWidth, (bottom_ / kRowsAtOnce + 1) * kRowsAtOnce});
    std::map<std::pair<float, float>, Falloff> falloffs;
    std::vector<std::pair<const PointLight*, const Falloff*>> northToSouth;
    float maxRadius = 0;
    for (const PointLight& light : lights) {
        const float height = light.at[2] - static_cast<float>(level);
        if (const Falloff& falloff =
                falloffs.try_emplace({height, light.radius}, height, light.radius).first->second;
            falloff.reachSquared() > 0) {
            northToSouth.emplace_back(&light, &falloff);
            maxRadius = std::max(maxRadius, light.radius);
        }
    }
    const auto southOf = [](const auto& entry) { return entry.first->at[1]; };
    std::sort(northToSouth.begin(), northToSouth.end(),
              [&](const auto& a, const auto& b) { return southOf(a) < southOf(b); });
    const auto firstFrom = [&](float south) {
        return std::partition_point(northToSouth.begin(), northToSouth.end(),
                                    [&](const auto& entry) { return southOf(entry) < south; });
    };
    std::vector<LightSum> sums;
    for (const Patch& patch : patches_) {
        sums.clear();
        const auto west = static_cast<float>(patch.cells.origin.x);
        const auto east = static_cast<float>(patch.cells.last().x + 1);
        for (const auto& [light, falloff] :
             std::span(firstFrom(static_cast<float>(patch.cells.origin.y) - maxRadius),
                       firstFrom(static_cast<float>(patch.cells.last().y + 1) + maxRadius))) {
            if (light->at[0] + light->radius > west && light->at[0] - light->radius < east) {
                sums.resize(patch.size().area());
                addLight(*light, *falloff, patch, sums);
            }
        }
        encodePatch(patch, sums, shadows_, picture);
    }
    return picture;
}

} // namespace mapkiln
