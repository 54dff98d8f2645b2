#pragma once

#include "bake/base/colours.h"
#include "bake/map/height_map.h"
#include "sim/world.h"

#include <queue>

namespace mapkiln {

enum class Team : std::uint8_t { Orange, Blue };
enum class Owner : std::uint8_t { Neutral, Orange, Blue, Contested };

using Millimetres = std::int64_t;

/// A point of the floor, as other engines name it: z runs south.
struct GroundPoint {
    Millimetres x = 0;
    Millimetres z = 0;
};

struct TerritoryRules {
    Size size{128, 128};
    Millimetres cellSize = 2000;
    /// The middle of the grid.
    GroundPoint origin = {};
    bool wraps = false;
    /// Nothing if paint lasts for ever.
    std::optional<Tick> lifetime = 60 * kTicksPerSecond;
};

struct Paint {
    Team team = Team::Orange;
    /// In thousandths, up to `kMostAmount`.
    int amount = 500;
    /// In cells.
    int radius = 1;

    static constexpr int kMostAmount = 60000;
};

/// In hundredths of a percent of the paintable cells. Contested cells count as neutral.
struct Coverage {
    int orange = 0;
    int blue = 0;
    int neutral = 0;
    /// High ground counts for more, so these can pass the whole.
    int weightedOrange = 0;
    int weightedBlue = 0;

    bool operator==(const Coverage&) const = default;
};

/// Who holds each cell of a grid, by the paint on it. It uses integers only, so every machine agrees.
class Territory {
public:
    explicit Territory(const TerritoryRules& rules = {});

    Size size() const { return rules_.size; }
    /// Nothing out of bounds.
    std::optional<Cell> cellAt(GroundPoint point) const;
    Owner ownerOf(Cell cell) const { return plots_[cell].owner; }
    bool isPaintable(Cell cell) const { return plots_[cell].isPaintable; }
    const HeightMap& heightMap() const { return heightMap_; }
    Coverage coverage() const;

    /// Adds a layer to each cell of a disc. What is out of bounds is ignored.
    void paint(Cell centre, const Paint& paint);
    /// Moves the clock on, and lets old layers expire.
    void advanceTo(Tick now);

    /// A cell that cannot be painted loses its paint, and is left out of the coverage.
    void setPaintable(Cell cell, bool isPaintable);
    void setHeightMap(const HeightMap& heightMap);

    /// The cells whose owner or weight is not what it was at the last call, in reading order.
    std::vector<Cell> takeChanges();

private:
    struct Layer {
        Tick painted = 0;
        std::uint16_t amount = 0;
        Team team = Team::Orange;
    };

    /// The oldest first.
    struct Layers {
        std::array<Layer, 10> list;
        std::uint8_t count = 0;
        bool awaitsExpiry = false;

        int total(Team team) const;
        void dropOldest();
    };

    struct Plot {
        /// Into `layers_`. Most cells of a large world are never painted, and have none.
        int layers = -1;
        Owner owner = Owner::Neutral;
        bool isPaintable = true;
        bool isListedAsChanged = false;
        Owner reportedOwner = Owner::Neutral;
        std::uint8_t reportedPercent = 100;
    };

    void addLayer(Cell cell, const Paint& paint);
    void settle(Cell cell);
    void dropPaint(Cell cell);
    void changeOwner(Cell cell, Owner owner);
    void listAsChanged(Cell cell);

    TerritoryRules rules_;
    HeightMap heightMap_;
    Grid<Plot> plots_;
    std::vector<Layers> layers_;
    /// For each cell with paint, when to look at its oldest layer again.
    std::priority_queue<std::pair<Tick, Cell>, std::vector<std::pair<Tick, Cell>>, std::greater<>> expiries_;
    std::vector<Cell> changed_;
    Tick now_ = 0;
    int paintable_;
    /// By owner: how many cells, and their weights in hundredths.
    std::array<int, 4> cells_{};
    std::array<int, 4> weights_{};
};

} // namespace mapkiln
