#include "bake/proof/inventory_flags.h"

namespace mapkiln {

InventoryFlags::InventoryFlags(const RegionGraph& graph)
    : entries_(graph.count()), stocks_(graph.rules().itemNames().size()) {
    const DungeonRules& rules = graph.rules();
    const std::vector<NodeIndex> order = graph.depthFirstOrder();
    std::vector<bool> isNeeded(stocks_.size());
    std::vector<bool> isSpent(stocks_.size());
    for (const NodeIndex node : order) {
        if (const std::optional<EntityIndex> lock = graph.lockOf(node)) {
            isNeeded[rules.itemOf(*lock)] = true;
            isSpent[rules.itemOf(*lock)] = isSpent[rules.itemOf(*lock)] || rules[*lock].spends();
        }
    }
    std::vector<std::optional<FlagIndex>> ofEntity(rules.count());
    std::vector<std::optional<FlagIndex>> ofKeptItem(stocks_.size());
    const auto flagOf = [&](EntityIndex entity) {
        const ItemIndex item = rules.itemOf(entity);
        std::optional<FlagIndex>& flag = isSpent[item] ? ofEntity[entity] : ofKeptItem[item];
        if (!flag) {
            if (count_ == kMaxFlags) {
                throw OverBudget();
            }
            flag = count_++;
            stocks_[item].gains[*flag] = rules[entity].type == EntityType::Item;
            stocks_[item].losses[*flag] = rules[entity].spends();
            kept_[*flag] = !isSpent[item];
        }
        return *flag;
    };
    for (const NodeIndex node : order) {
        Entry& entry = entries_[node];
        if (const std::optional<EntityIndex> lock = graph.lockOf(node)) {
            entry.needs = rules.itemOf(*lock);
            entry.opens = isSpent[*entry.needs] ? std::optional(flagOf(*lock)) : std::nullopt;
        }
        for (const EntityIndex item : graph.contentsOf(node).items) {
            if (isNeeded[rules.itemOf(item)]) {
                entry.takes[flagOf(item)] = true;
            }
        }
    }
}

bool InventoryFlags::enter(NodeIndex node, Flags& flags) const {
    const Entry& entry = entries_[node];
    if (entry.needs && !(entry.opens && flags[*entry.opens])) {
        const Stock& stock = stocks_[*entry.needs];
        if ((flags & stock.gains).count() <= (flags & stock.losses).count()) {
            return false;
        }
        if (entry.opens) {
            flags[*entry.opens] = true;
        }
    }
    flags |= entry.takes;
    return true;
}

} // namespace mapkiln
