#include "formats/reports/batch/heat_maps.h"

#include "bake/overlays/palette.h"
#include "sim/statistics/places.h"

#include <fmt/format.h>

#include <cmath>

namespace mapkiln {

namespace {

constexpr Colour kNeutralFloor = Colour::hex(0x2C333D);
constexpr Colour kPaleWall = Colour::hex(0x858C96);

/// Walls go dark beside a floor that is coloured all over, and pale beside one that is mostly dark.
Drawing withWallsIn(Colour wall, const Terrain& terrain) {
    Drawing drawing(terrain.geometry());
    for (const Cell cell : terrain.geometry().cells()) {
        drawing.tints[cell] = terrain[cell] == Tile::Wall ? wall : kNeutralFloor;
    }
    return drawing;
}

bool coversMostOfTheFloor(const Terrain& terrain, const Grid<std::int64_t>& counts) {
    int open = 0;
    int covered = 0;
    for (const Cell cell : counts.cells()) {
        open += terrain[cell] == Tile::Open ? 1 : 0;
        covered += terrain[cell] == Tile::Open && counts[cell] > 0 ? 1 : 0;
    }
    return 10 * covered >= 9 * open;
}

/// A square-root scale, clamped at the 99th percentile so that one hot spot does not leave the rest dark.
class HeatScale {
public:
    explicit HeatScale(const Grid<std::int64_t>& counts) {
        std::vector<std::int64_t> sizes;
        for (const std::int64_t count : counts.values()) {
            if (count != 0) {
                sizes.push_back(std::abs(count));
            }
        }
        std::sort(sizes.begin(), sizes.end());
        top_ = sizes.empty() ? 1 : sizes[sizes.size() * 99 / 100];
    }

    std::int64_t top() const { return top_; }
    int percentOf(std::int64_t count) const {
        return static_cast<int>(100 * std::sqrt(static_cast<double>(std::min(std::abs(count), top_)) /
                                                static_cast<double>(top_)));
    }

private:
    std::int64_t top_;
};

Drawing drawCounts(const Terrain& terrain, const Grid<std::int64_t>& counts, std::string_view unit) {
    const HeatScale scale(counts);
    const auto colourOf = [&](std::int64_t count) { return ramp(scale.percentOf(count), 100); };
    Drawing drawing = withWallsIn(coversMostOfTheFloor(terrain, counts) ? kDimmedWall : kPaleWall, terrain);
    for (const Cell cell : counts.cells()) {
        if (counts[cell] > 0 && terrain[cell] == Tile::Open) {
            drawing.tints[cell] = colourOf(counts[cell]);
        }
    }
    if (scale.top() >= 8) {
        drawing.legend = {{colourOf(1), "1"}, {colourOf(scale.top() / 4), std::to_string(scale.top() / 4)}};
    }
    drawing.legend.push_back({colourOf(scale.top()), fmt::format("{} or more {}", scale.top(), unit)});
    return drawing;
}

Drawing drawDifference(const Terrain& terrain, Grid<std::int64_t> counts, const Grid<std::int64_t>& baseline,
                       std::string_view unit) {
    for (const Cell cell : counts.cells()) {
        counts[cell] -= baseline[cell];
    }
    const HeatScale scale(counts);
    Drawing drawing = withWallsIn(kPaleWall, terrain);
    for (const Cell cell : counts.cells()) {
        if (terrain[cell] == Tile::Open) {
            // Squaring makes the scale linear again, so that chance differences stay faint.
            const int percent = scale.percentOf(counts[cell]);
            drawing.tints[cell] =
                kNeutralFloor.toward(counts[cell] > 0 ? kOrange : kSkyBlue, percent * percent / 100);
        }
    }
    drawing.legend = {{kOrange, fmt::format("At least {} more {}", scale.top(), unit)},
                      {kNeutralFloor, "The same"},
                      {kSkyBlue, fmt::format("At least {} fewer", scale.top())}};
    return drawing;
}

/// Colours each screen as a whole, and labels it with its figure.
Drawing drawByScreen(const Terrain& terrain, const PlaytestBatch& batch,
                     std::int64_t (*figureOf)(const ScreenFigures&), std::string_view unit) {
    Grid<std::int64_t> counts(terrain.tiles().size());
    std::vector<Drawing::Label> labels;
    for (const ScreenFigures& figures : figuresByScreen(terrain.geometry(), batch)) {
        labels.push_back({terrain.geometry().cellsOf(figures.screen), static_cast<int>(figureOf(figures))});
        for (const Cell cell : labels.back().area) {
            counts[cell] = labels.back().value;
        }
    }
    Drawing drawing = drawCounts(terrain, counts, unit);
    drawing.labels = std::move(labels);
    return drawing;
}

Drawing drawControl(const Terrain& terrain, const PlaytestBatch& batch) {
    const std::int64_t seconds =
        std::max<std::int64_t>(batch.ticks / kTicksPerSecond * std::ssize(batch.trials), 1);
    Drawing drawing = withWallsIn(kPaleWall, terrain);
    for (const Cell cell : terrain.geometry().cells()) {
        // Four tanks hold far less than the swarm does, so their share is shown larger.
        const auto part = [&](std::int64_t held, int gain) {
            return static_cast<int>(std::min<std::int64_t>(100 * gain * held / seconds, 100));
        };
        if (terrain[cell] == Tile::Open) {
            drawing.tints[cell] = kNeutralFloor.toward(kBlue, part(batch.heat.blue[cell], 1))
                                      .toward(kOrange, part(batch.heat.orange[cell], 5));
        }
    }
    drawing.legend = {{kOrange, "Orange for a fifth of the time or more"},
                      {kBlue, "Blue all the time"},
                      {kNeutralFloor, "Neutral"}};
    return drawing;
}

} // namespace

std::span<const HeatMap> heatMapsFor(const PlaytestBatch& played) {
    constexpr std::size_t kDifferences = 3;
    static constexpr std::array kHeatMaps{
        HeatMap{"Change in traffic", "Where tanks and mites went more or less often than in the baseline.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawDifference(terrain, batch.heat.traffic, batch.baseline->heat.traffic,
                                          "entries");
                }},
        HeatMap{"Change in tanks", "Where tanks alone went more or less often than in the baseline.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawDifference(terrain, batch.heat.tanks, batch.baseline->heat.tanks, "entries");
                }},
        HeatMap{"Change in kills", "Where more or fewer mites died than in the baseline.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawDifference(terrain, batch.heat.kills, batch.baseline->heat.kills, "kills");
                }},

        HeatMap{"Traffic", "How often a tank or a mite came into each cell, over all seeds.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawCounts(terrain, batch.heat.traffic, "entries");
                }},
        HeatMap{"Tanks", "How often a tank came into each cell, over all seeds.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawCounts(terrain, batch.heat.tanks, "entries");
                }},
        HeatMap{"Hunters", "Where mites were hunting, over all seeds.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawCounts(terrain, batch.heat.hunters, "seconds");
                }},
        HeatMap{"Kills", "Where mites died, over all seeds.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawCounts(terrain, batch.heat.kills, "kills");
                }},
        HeatMap{"Control", "Who held each cell, and for how much of the time.", drawControl},
        HeatMap{"Jams", "Where tanks and mites stayed in a cell for more than three seconds.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawCounts(terrain, batch.heat.stalls, "seconds");
                }},
        HeatMap{"Traffic by screen", "Each screen's entries for each cell that can be reached.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawByScreen(
                        terrain, batch,
                        [](const ScreenFigures& figures) -> std::int64_t {
                            return std::llround(figures.entriesPerCell());
                        },
                        "entries a cell");
                }},
        HeatMap{"Kills by screen", "How many mites died in each screen, over all seeds.",
                [](const Terrain& terrain, const PlaytestBatch& batch) {
                    return drawByScreen(
                        terrain, batch, [](const ScreenFigures& figures) { return figures.kills; }, "kills");
                }},
    };
    return std::span(kHeatMaps).subspan(played.baseline ? 0 : kDifferences);
}

} // namespace mapkiln
