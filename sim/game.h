#pragma once

#include "sim/combat/effects.h"
#include "sim/event.h"
#include "sim/swarm/swarm.h"

namespace mapkiln {

/// The Tank Combat simulation, exact to the tick. A tick uses only integers and does not allocate. Copies are
/// independent.
class Game {
public:
    /// `tables` must be baked from the map's walls.
    Game(const Map& map, PathTables tables);
    explicit Game(const Map& map);

    /// If the event is invalid, changes nothing and returns the reason.
    std::optional<std::string> apply(const Event& event);
    /// Applies a wall edit whose tables are already baked. Equivalent to toggling each changed cell.
    /// Over the edge-point cap, the next tick that routes allocates once, to list the new edge points.
    void changeWalls(PathTables tables);
    void tick();

    Tick now() const { return now_; }
    const World& world() const { return world_; }
    std::span<const Tank> tanks() const { return tanks_; }
    /// Empty unless the profile has a swarm.
    const std::optional<Swarm>& swarm() const { return swarm_; }
    /// Empty without a swarm.
    MiteRange mites() const { return swarm_ ? MiteRange(swarm_->mites) : MiteRange(); }
    /// Empty except in a `rooms` world.
    const std::optional<Walker>& walker() const { return walker_; }
    const Effects& effects() const { return effects_; }

private:
    void perform(const event::Cycle& cycle);
    void perform(const event::Route& route);
    void perform(const event::Input& input);
    void perform(const event::Walk& order);
    void perform(const event::PlaceTank& place);
    void perform(const event::ToggleWall& toggle);
    void perform(const event::Reseed& reseed);
    void perform(const event::MoveNest& move);
    void perform(const event::Tune& tune);

    void turnAndMoveBodies();

    World world_;
    Flood search_;
    std::vector<Tank> tanks_;
    std::optional<Swarm> swarm_;
    std::optional<Walker> walker_;
    Effects effects_;
    Tick now_ = 0;
};

} // namespace mapkiln
