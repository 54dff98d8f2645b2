#pragma once

#include "sim/combat/effects.h"
#include "sim/event.h"
#include "sim/swarm/swarm.h"

namespace mapkiln {

/// Tank Combat, exact to the tick. A tick uses integers only and allocates nothing. A copy plays on by
/// itself.
class Game {
public:
    /// The tables must be those of the map's walls.
    Game(const Map& map, PathTables tables);
    explicit Game(const Map& map);

    /// Does nothing, and says why, if the event cannot happen.
    std::optional<std::string> apply(const Event& event);
    /// A wall edit whose tables are baked already. It has the effect of toggling each changed cell.
    void changeWalls(PathTables tables);
    void tick();

    Tick now() const { return now_; }
    const World& world() const { return world_; }
    std::span<const Tank> tanks() const { return tanks_; }
    /// Only where the profile has one.
    const std::optional<Swarm>& swarm() const { return swarm_; }
    /// None without a swarm.
    std::span<const Mite> mites() const { return swarm_ ? swarm_->mites : std::span<const Mite>{}; }
    /// Only in a `rooms` world.
    const std::optional<Walker>& walker() const { return walker_; }
    const Effects& effects() const { return effects_; }

private:
    void perform(const event::Cycle& cycle);
    void perform(const event::Route& route);
    void perform(const event::Input& input);
    void perform(const event::Walk& order);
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
