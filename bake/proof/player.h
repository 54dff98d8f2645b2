#pragma once

#include "bake/proof/rules.h"

#include <memory>

namespace mapkiln {

/// Something that happens in a play: an item is taken, a lock opened, a flag changed, a gate, warp or ledge
/// passed, or a goal reached.
struct PlayEvent {
    /// How many steps have been taken by then.
    int step = 0;
    /// Empty where the player saves and quits.
    std::optional<EntityIndex> entity;
    Cell cell;
    /// For a switch, what its flag has become.
    bool isOn = false;
};

/// The items that are held and the flags that are on, with how many of each.
using NameCounts = std::map<std::string, int>;

/// A player who moves a cell at a time under the rules of a dungeon. A step allocates only to record events.
class DungeonPlayer {
public:
    enum class Outcome { Playing, Won, LeftTheMap };

    /// By default the player begins at the first start.
    DungeonPlayer(std::shared_ptr<const DungeonRules> rules, std::vector<PlayEvent>* events = nullptr,
                  std::optional<Cell> start = {});

    /// False for a lock that the player cannot open, and for a gate that is shut and that `from` is outside.
    bool mayEnter(Cell from, Cell onto) const;
    std::optional<Move> allowedMove(const Terrain& terrain, Step step) const;
    /// Returns nothing, and changes nothing, if the step is not allowed.
    std::optional<Move> step(const Terrain& terrain, Step step, std::vector<PlayEvent>* events = nullptr);
    /// Puts the player back at the start, and turns off the flags that this resets.
    void saveAndQuit(std::vector<PlayEvent>* events = nullptr);

    const DungeonRules& rules() const { return *rules_; }
    Cell cell() const { return cell_; }
    int steps() const { return steps_; }
    Outcome outcome() const { return outcome_; }
    /// Whether an item has been taken, or a lock opened.
    bool hasUsed(EntityIndex entity) const { return isUsed_[entity]; }
    /// Whether a gate's condition holds.
    bool isOpen(EntityIndex gate) const;
    /// Whether an item has been taken, a lock opened, or a gate is open for now.
    bool isOutOfTheWay(EntityIndex entity) const {
        return isUsed_[entity] || (!rules_->conditionOf(entity).empty() && isOpen(entity));
    }
    /// How many of an item are held. A flag is 1 when it is on.
    int countOf(NameIndex name) const { return held_[name]; }
    NameCounts counts() const;
    /// "2 × key, raft; red is on", or "nothing".
    std::string holdings() const;

private:
    void arrive(Cell cell, std::vector<PlayEvent>* events);
    void press(Cell from, Cell onto, std::vector<PlayEvent>* events);
    void record(std::optional<EntityIndex> entity, Cell cell, std::vector<PlayEvent>* events) const;

    std::shared_ptr<const DungeonRules> rules_;
    Cell start_;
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
