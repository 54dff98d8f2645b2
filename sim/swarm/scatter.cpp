#include "sim/swarm/swarm.h"

namespace mapkiln {

namespace {

Cell firstFreeCell(std::span<const Cell> cells, std::size_t index, Quarter quarter,
                   const Grid<QuarterSet>& taken) {
    for (std::size_t tried = 0; tried < cells.size(); ++tried) {
        const Cell cell = cells[(index + tried) % cells.size()];
        if (!taken[cell].has(quarter)) {
            return cell;
        }
    }
    return cells.front();
}

} // namespace

void scatter(Swarm& swarm, GameSeed seed, const World& world, Flood& search) {
    swarm.dice = GameRandom(seed);

    Grid<QuarterSet> taken(world.geometry().worldSize());
    search.run(world.terrain(), world.setup.starts.front().cell);
    const std::vector<Cell>& cells = search.reached();
    for (MiteNumber mite = 0; mite < kMiteCount; ++mite) {
        const int index = swarm.dice.below(static_cast<int>(cells.size()));
        const Cell cell = firstFreeCell(cells, index, quarterOf(mite), taken);
        taken[cell].add(quarterOf(mite));
        swarm.mites.spawn(mite, cell, angleOf(facingOf(kCompassOrder[swarm.dice.below(4)])));
    }
}

} // namespace mapkiln
