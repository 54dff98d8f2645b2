#include "formats/pictures/heat_maps.h"

#include "bake/derived/overlays/palette.h"

#include <fmt/format.h>

#include <cmath>

namespace mapkiln {

namespace {

Drawing withDimmedWalls(const Terrain& terrain) {
    Drawing drawing(terrain.geometry());
    for (const Cell cell : terrain.geometry().cells()) {
        drawing.tints[cell] = terrain[cell] == Tile::Wall ? kDimmedWall : drawing.tints[cell];
    }
    return drawing;
}

/// A square-root scale, clamped at the 99th percentile so that one hot spot does not leave the rest dark.
Drawing drawCounts(const Terrain& terrain, const Grid<std::int64_t>& counts, std::string_view unit) {
    std::vector<std::int64_t> sorted = counts.values();
    std::erase(sorted, 0);
    std::sort(sorted.begin(), sorted.end());
    const std::int64_t top = sorted.empty() ? 1 : sorted[sorted.size() * 99 / 100];
    const auto colourOf = [&](std::int64_t count) {
        return ramp(static_cast<int>(100 * std::sqrt(static_cast<double>(std::min(count, top)) /
                                                     static_cast<double>(top))),
                    100);
    };
    Drawing drawing = withDimmedWalls(terrain);
    for (const Cell cell : counts.cells()) {
        drawing.tints[cell] = counts[cell] > 0 ? colourOf(counts[cell]) : drawing.tints[cell];
    }
    if (top >= 8) {
        drawing.legend = {{colourOf(1), "1"}, {colourOf(top / 4), std::to_string(top / 4)}};
    }
    drawing.legend.push_back({colourOf(top), fmt::format("{} or more {}", top, unit)});
    return drawing;
}

Drawing drawControl(const Terrain& terrain, const PlaytestBatch& batch) {
    const std::int64_t seconds =
        std::max<std::int64_t>(batch.ticks / kTicksPerSecond * std::ssize(batch.trials), 1);
    Drawing drawing = withDimmedWalls(terrain);
    for (const Cell cell : terrain.geometry().cells()) {
        // Four tanks hold far less than the swarm does, so their share is shown larger.
        const auto part = [&](std::int64_t held, int gain) {
            return static_cast<int>(std::min<std::int64_t>(100 * gain * held / seconds, 100));
        };
        if (terrain[cell] == Tile::Open) {
            drawing.tints[cell] = Colour::hex(0x2C333D)
                                      .toward(kBlue, part(batch.heat.blue[cell], 1))
                                      .toward(kOrange, part(batch.heat.orange[cell], 5));
        }
    }
    drawing.legend = {{kOrange, "Orange for a fifth of the time or more"},
                      {kBlue, "Blue all the time"},
                      {Colour::hex(0x2C333D), "Neutral"}};
    return drawing;
}

} // namespace

std::span<const HeatMap> allHeatMaps() {
    static constexpr std::array kHeatMaps{
        HeatMap{"Traffic", "How often a tank or a mite came into each cell, over all seeds.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawCounts(terrain, batch.heat.traffic, "entries");
                }},
        HeatMap{"Kills", "Where mites died, over all seeds.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawCounts(terrain, batch.heat.kills, "kills");
                }},
        HeatMap{"Control", "Who held each cell, and for how much of the time.", drawControl},
    };
    return kHeatMaps;
}

} // namespace mapkiln
