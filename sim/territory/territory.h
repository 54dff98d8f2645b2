#pragma once

#include "bake/base/colours.h"
#include "bake/map/height_map.h"
#include "sim/world.h"

#include <queue>

namespace mapkiln {

enum class Team : std::uint8_t { Orange, Blue };
enum class Owner : std::uint8_t { Neutral, Orange, Blue, Contested };

using Millimetres = std::int64_t;

/// A point on the ground in the y-up axes of other engines: z runs south.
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
    /// Empty if paint never expires.
    std::optional<Tick> lifetime = 60 * kTicksPerSecond;
};

struct Paint {
    Team team = Team::Orange;
    /// In thousandths, up to `kMaxAmount`.
    int amount = 500;
    /// In cells.
    int radius = 1;

    static constexpr int kMaxAmount = 60000;
};

/// In hundredths of a percent of the paintable cells. Contested cells count as neutral.
struct Coverage {
    int orange = 0;
    int blue = 0;
    int neutral = 0;
    /// High ground counts for more, so these can exceed 100%.
    int weightedOrange = 0;
    int weightedBlue = 0;

    bool operator==(const Coverage&) const = default;
};

/// Tracks which team owns each cell, by the paint on it. Uses only integers, so results are deterministic.
class Territory {
public:
    explicit Territory(const TerritoryRules& rules = {});

    Size size() const { return rules_.size; }
    /// Returns nothing if the point is out of bounds.
    std::optional<Cell> cellAt(GroundPoint point) const;
    Owner ownerOf(Cell cell) const { return states_[cell].owner; }
    bool isPaintable(Cell cell) const { return states_[cell].isPaintable; }
    const HeightMap& heightMap() const { return heightMap_; }
    Coverage coverage() const;

    /// Adds a paint layer to each cell in a disc. Cells out of bounds are ignored.
    void paint(Cell centre, const Paint& paint);
    /// The same as `paint` with a radius of zero for each cell in turn, and faster. The cells must be in
    /// bounds.
    void paintEach(std::span<const Cell> cells, Team team);
    /// Advances the clock and expires old layers.
    void advanceTo(Tick now);

    /// A cell that cannot be painted loses its paint, and is left out of the coverage.
    void setPaintable(Cell cell, bool isPaintable);
    void setHeightMap(const HeightMap& heightMap);

    /// Returns the cells whose owner or weight has changed since the last call, in reading order.
    std::vector<Cell> takeChanges();

private:
    struct Layer {
        Tick painted = 0;
        std::uint16_t amount = 0;
        Team team = Team::Orange;
    };

    /// A ring buffer.
    struct Layers {
        static constexpr int kCapacity = 10;

        /// The sum of the amounts, for each `Team`.
        std::array<int, 2> totals{};
        std::uint8_t first = 0;
        std::uint8_t count = 0;
        bool awaitsExpiry = false;
        std::array<Layer, kCapacity> list;

        const Layer& oldest() const { return list[first]; }
        int total(Team team) const { return totals[static_cast<int>(team)]; }
        /// Drops the oldest layer if there is no room.
        void add(const Layer& layer);
        void dropOldest();
    };

    struct CellState {
        /// An index into `layers_`, or -1. Most cells of a large world are never painted.
        int layers = -1;
        Owner owner = Owner::Neutral;
        bool isPaintable = true;
        bool isListedAsChanged = false;
        Owner reportedOwner = Owner::Neutral;
        std::uint8_t reportedPercent = 100;
    };

    void addLayer(Cell cell, const Paint& paint);
    void updateOwner(Cell cell);
    void dropPaint(Cell cell);
    void changeOwner(Cell cell, Owner owner);
    void listAsChanged(Cell cell);

    TerritoryRules rules_;
    HeightMap heightMap_;
    Grid<CellState> states_;
    std::vector<Layers> layers_;
    /// A min-heap of when to check each painted cell's oldest layer for expiry.
    std::priority_queue<std::pair<Tick, Cell>, std::vector<std::pair<Tick, Cell>>, std::greater<>> expiries_;
    std::vector<Cell> changed_;
    Tick now_ = 0;
    int paintable_;
    /// Indexed by `Owner`: the number of cells, and their total weight in hundredths.
    std::array<int, 4> cells_{};
    std::array<int, 4> weights_{};
};

} // namespace mapkiln
