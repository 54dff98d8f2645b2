#include "bake/proof/player.h"

#include "bake/base/wording.h"

#include <fmt/format.h>

namespace mapkiln {

DungeonPlayer::DungeonPlayer(std::shared_ptr<const DungeonRules> rules, std::vector<PlayEvent>* events,
                             std::optional<Cell> start)
    : rules_(std::move(rules)), start_(start.value_or(rules_->start())), isUsed_(rules_->count()),
      held_(rules_->names().size()) {
    arrive(start_, events);
}

void DungeonPlayer::record(std::optional<EntityIndex> entity, Cell cell,
                           std::vector<PlayEvent>* events) const {
    if (events != nullptr) {
        events->push_back({steps_, entity, cell});
    }
}

void DungeonPlayer::arrive(Cell cell, std::vector<PlayEvent>* events) {
    cell_ = cell;
    const DungeonRules::Contents& contents = rules_->at(cell);
    for (const EntityIndex item : contents.items) {
        if (!isUsed_[item]) {
            isUsed_[item] = true;
            ++held_[rules_->nameOf(item)];
            record(item, cell, events);
        }
    }
    if (contents.goal) {
        outcome_ = Outcome::Won;
        record(*contents.goal, cell, events);
    }
}

void DungeonPlayer::press(Cell from, Cell onto, std::vector<PlayEvent>* events) {
    const std::optional<EntityIndex> button = rules_->switchPressed(from, onto);
    if (!button) {
        return;
    }
    int& flag = held_[rules_->nameOf(*button)];
    const bool isOn = flagAfter((*rules_)[*button].action(), flag > 0);
    if (events != nullptr && isOn != (flag > 0)) {
        events->push_back({steps_, button, onto, isOn});
    }
    flag = isOn ? 1 : 0;
}

void DungeonPlayer::saveAndQuit(std::vector<PlayEvent>* events) {
    record(std::nullopt, cell_, events);
    cell_ = start_;
    for (const NameIndex flag : rules_->resetByQuitting()) {
        held_[flag] = 0;
    }
}

bool DungeonPlayer::isOpen(EntityIndex gate) const {
    return holds(rules_->conditionOf(gate), [this](NameIndex name) { return held_[name]; });
}

bool DungeonPlayer::mayEnter(Cell from, Cell onto) const {
    if (const std::optional<EntityIndex> gate = rules_->gateEntered(from, onto)) {
        return isOpen(*gate);
    }
    const std::optional<EntityIndex> lock = rules_->passageAt(onto, EntityType::Lock);
    return !lock || isUsed_[*lock] || held_[rules_->nameOf(*lock)] > 0;
}

std::optional<Move> DungeonPlayer::allowedMove(const Terrain& terrain, Step step) const {
    const std::optional<Move> move =
        outcome_ == Outcome::Playing ? rules_->move(terrain, cell_, step) : std::nullopt;
    return move && mayEnter(cell_, move->onto) ? move : std::nullopt;
}

std::optional<Move> DungeonPlayer::step(const Terrain& terrain, Step step, std::vector<PlayEvent>* events) {
    const DungeonRules& rules = *rules_;
    const std::optional<Move> move = allowedMove(terrain, step);
    if (!move) {
        return std::nullopt;
    }
    ++steps_;
    if (move->lands) {
        record(step.warp, cell_, events);
    }
    if (const auto lock = rules.passageAt(move->onto, EntityType::Lock); lock && !isUsed_[*lock]) {
        isUsed_[*lock] = true;
        held_[rules.nameOf(*lock)] -= rules[*lock].spends() ? 1 : 0;
        record(*lock, move->onto, events);
    }
    if (const auto ledge = rules.passageAt(move->onto, EntityType::Ledge);
        ledge && ledge != rules.at(cell_).passage) {
        record(*ledge, move->onto, events);
    }
    if (const std::optional<EntityIndex> gate = rules.gateEntered(cell_, move->onto)) {
        record(gate, move->onto, events);
    }
    press(cell_, move->onto, events);
    arrive(move->onto, events);
    if (const auto warp = rules.passageAt(move->onto, EntityType::Warp);
        warp && !move->lands && outcome_ == Outcome::Playing) {
        record(*warp, move->onto, events);
        if (move->warps) {
            press(move->onto, move->end, events);
            arrive(move->end, events);
        } else {
            outcome_ = Outcome::LeftTheMap;
        }
    }
    return move;
}

NameCounts DungeonPlayer::counts() const {
    NameCounts counts;
    for (NameIndex name = 0; name < std::ssize(held_); ++name) {
        if (held_[name] > 0) {
            counts[rules_->names()[name]] = held_[name];
        }
    }
    return counts;
}

std::string DungeonPlayer::holdings() const {
    std::vector<std::string> items;
    std::vector<std::string> flags;
    for (NameIndex name = 0; name < std::ssize(held_); ++name) {
        if (held_[name] > 0) {
            (rules_->isFlag(name) ? flags : items).push_back(quantityOf(rules_->names()[name], held_[name]));
        }
    }
    return (items.empty() ? "nothing" : fmt::to_string(fmt::join(items, ", "))) +
           (flags.empty()
                ? ""
                : fmt::format("; {} {} on", fmt::join(flags, ", "), flags.size() == 1 ? "is" : "are"));
}

std::string quantityOf(const std::string& item, int count) {
    return count == 1 ? item : fmt::format("{} × {}", count, item);
}

std::string toString(const DungeonPlayer& player) {
    if (player.outcome() == DungeonPlayer::Outcome::Playing) {
        return "Holds " + player.holdings();
    }
    return fmt::format("{} in {}, holding {}",
                       player.outcome() == DungeonPlayer::Outcome::Won ? "Reached the goal" : "Left the map",
                       counted(player.steps(), "step"), player.holdings());
}

} // namespace mapkiln
