#pragma once

#include "sim/statistics/trial.h"
#include "sim/swarm/mite_moves.h"

namespace mapkiln {

/// Takes a trial's figures about mites. In most ticks it visits only the mites that changed cell or are dead.
class SwarmWatch {
public:
    /// The game must have a swarm, which has been scattered.
    explicit SwarmWatch(const Game& game);

    /// Call after each tick, with the moves of that tick.
    void observe(const Game& game, std::span<const MiteMove> moves, Trial& trial, HeatMaps& heat);
    void finish(const Game& game, Trial& trial) const;

private:
    void followMoves(const Game& game, std::span<const MiteMove> moves, HeatMaps& heat);
    void followDead(const Mites& mites, Trial& trial, HeatMaps& heat);
    void noteContacts(const Game& game, Trial& trial) const;
    void sample(const Game& game, Trial& trial, HeatMaps& heat) const;

    /// To whatever lists the moves, being scattered is one. So the first tick's moves are found here.
    MiteMoves firstMoves_;
    /// When each mite entered its cell.
    std::vector<Tick> since_ = std::vector<Tick>(kMiteCount);
    /// As of the last tick.
    MiteField<std::uint16_t> deadTimers_;
    MiteSet hasDied_;
    /// For each column and each row, that of its screen. This saves four divisions for each step.
    std::vector<int> screenColumns_;
    std::vector<int> screenRows_;
    std::int64_t deadTicks_ = 0;
    std::int64_t huntingTicks_ = 0;
};

} // namespace mapkiln
