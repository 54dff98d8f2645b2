#pragma once

#include "bake/proof/rules.h"

#include <memory>

namespace mapkiln {

/// Something that happens in a play: an item is taken, a lock opened, a warp or ledge used, or a goal
/// reached.
struct PlayEvent {
    /// How many steps have been taken by then.
    int step = 0;
    EntityIndex entity = 0;
    Cell cell;
};

/// A player who moves a cell at a time under the rules of a dungeon. A step allocates only to record events.
class DungeonPlayer {
public:
    enum class Outcome { Playing, Won, LeftTheMap };

    DungeonPlayer(std::shared_ptr<const DungeonRules> rules, Cell start,
                  std::vector<PlayEvent>* events = nullptr);

    /// False for a lock that is shut, and that the player cannot open.
    bool mayEnter(Cell cell) const;
    /// The step in this direction, if it is allowed.
    std::optional<Move> allowedMove(const Terrain& terrain, Compass direction) const;
    /// Returns nothing, and changes nothing, if the step is not allowed.
    std::optional<Move> step(const Terrain& terrain, Compass direction,
                             std::vector<PlayEvent>* events = nullptr);

    const DungeonRules& rules() const { return *rules_; }
    Cell cell() const { return cell_; }
    int steps() const { return steps_; }
    Outcome outcome() const { return outcome_; }
    /// Whether an item has been taken, or a lock opened.
    bool hasUsed(EntityIndex entity) const { return isUsed_[entity]; }
    /// "2 × key, raft", or "nothing".
    std::string holdings() const;

private:
    void arrive(Cell cell, std::vector<PlayEvent>* events);
    void record(EntityIndex entity, Cell cell, std::vector<PlayEvent>* events) const;

    std::shared_ptr<const DungeonRules> rules_;
    Cell cell_;
    int steps_ = 0;
    Outcome outcome_ = Outcome::Playing;
    std::vector<bool> isUsed_;
    std::vector<int> held_;
};

/// "key", or "2 × key".
std::string quantityOf(const std::string& item, int count);

/// "Holds 2 × key, raft", or "Reached the goal in 40 steps, holding raft".
std::string toString(const DungeonPlayer& player);

} // namespace mapkiln
