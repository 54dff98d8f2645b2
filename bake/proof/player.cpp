#include "bake/proof/player.h"

#include "bake/base/wording.h"

#include <fmt/format.h>

namespace mapkiln {

DungeonPlayer::DungeonPlayer(std::shared_ptr<const DungeonRules> rules, Cell start,
                             std::vector<PlayEvent>* events)
    : rules_(std::move(rules)), isUsed_(rules_->count()), held_(rules_->itemNames().size()) {
    arrive(start, events);
}

void DungeonPlayer::record(EntityIndex entity, Cell cell, std::vector<PlayEvent>* events) const {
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
            ++held_[rules_->itemOf(item)];
            record(item, cell, events);
        }
    }
    if (contents.goal) {
        outcome_ = Outcome::Won;
        record(*contents.goal, cell, events);
    }
}

bool DungeonPlayer::mayEnter(Cell cell) const {
    const std::optional<EntityIndex> lock = rules_->passageAt(cell, EntityType::Lock);
    return !lock || isUsed_[*lock] || held_[rules_->itemOf(*lock)] > 0;
}

std::optional<Move> DungeonPlayer::allowedMove(const Terrain& terrain, Compass direction) const {
    const std::optional<Move> move =
        outcome_ == Outcome::Playing ? rules_->move(terrain, cell_, direction) : std::nullopt;
    return move && mayEnter(move->onto) ? move : std::nullopt;
}

std::optional<Move> DungeonPlayer::step(const Terrain& terrain, Compass direction,
                                        std::vector<PlayEvent>* events) {
    const DungeonRules& rules = *rules_;
    const std::optional<Move> move = allowedMove(terrain, direction);
    if (!move) {
        return std::nullopt;
    }
    ++steps_;
    if (const auto lock = rules.passageAt(move->onto, EntityType::Lock); lock && !isUsed_[*lock]) {
        isUsed_[*lock] = true;
        held_[rules.itemOf(*lock)] -= rules[*lock].spends() ? 1 : 0;
        record(*lock, move->onto, events);
    }
    if (const auto ledge = rules.passageAt(move->onto, EntityType::Ledge);
        ledge && ledge != rules.at(cell_).passage) {
        record(*ledge, move->onto, events);
    }
    arrive(move->onto, events);
    if (const auto warp = rules.passageAt(move->onto, EntityType::Warp);
        warp && outcome_ == Outcome::Playing) {
        record(*warp, move->onto, events);
        if (move->warps) {
            arrive(move->end, events);
        } else {
            outcome_ = Outcome::LeftTheMap;
        }
    }
    return move;
}

std::string DungeonPlayer::holdings() const {
    std::vector<std::string> texts;
    for (std::size_t item = 0; item < held_.size(); ++item) {
        if (held_[item] > 0) {
            texts.push_back(quantityOf(rules_->itemNames()[item], held_[item]));
        }
    }
    return texts.empty() ? "nothing" : fmt::format("{}", fmt::join(texts, ", "));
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
