#include "bake/proof/state_bits.h"

namespace mapkiln {

StateBits::StateBits(const RegionGraph& graph)
    : graph_(graph), rules_(graph.rules()), entries_(graph.count()), stocks_(rules_.names().size()),
      uses_(stocks_.size()), bitOfEntity_(rules_.count()), bitOfName_(stocks_.size()) {
    const std::vector<NodeIndex> order = graph.depthFirstOrder();
    for (const NodeIndex node : order) {
        if (const std::optional<EntityIndex> barrier = graph.barrierOf(node)) {
            noteUses(*barrier);
        }
    }
    for (const NodeIndex node : order) {
        fillEntry(node);
    }
    for (const NameIndex flag : rules_.resetByQuitting()) {
        resetByQuitting_ |= stocks_[flag].gains;
    }
}

void StateBits::noteUses(EntityIndex barrier) {
    if (rules_[barrier].type == EntityType::Lock) {
        Use& use = uses_[rules_.nameOf(barrier)];
        use.isNeeded = true;
        use.isSpent = use.isSpent || rules_[barrier].spends();
    }
    for (const ConditionTest& test : rules_.conditionOf(barrier)) {
        Use& use = uses_[test.name];
        use.isNeeded = use.isTested = true;
        use.isCounted = use.isCounted || test.atLeast > 1;
    }
}

void StateBits::fillEntry(NodeIndex node) {
    Entry& entry = entries_[node];
    if (const std::optional<EntityIndex> lock = graph_.lockOf(node)) {
        entry.needs = rules_.nameOf(*lock);
        entry.opens = uses_[*entry.needs].isSpent ? std::optional(bitOf(*lock)) : std::nullopt;
    } else if (graph_.barrierOf(node)) {
        entry.isPlain = false;
    }
    const DungeonRules::Contents& contents = graph_.contentsOf(node);
    for (const EntityIndex item : contents.items) {
        if (const Use& use = uses_[rules_.nameOf(item)]; use.isNeeded) {
            entry.takes[bitOf(item)] = true;
            entry.isPlain = entry.isPlain && !use.isTested;
        }
    }
    if (contents.button && uses_[rules_.nameOf(*contents.button)].isTested) {
        flags_[bitOf(*contents.button)] = true;
        entry.isPlain = false;
    }
}

BitIndex StateBits::bitOf(EntityIndex entity) {
    const NameIndex name = rules_.nameOf(entity);
    const Use& use = uses_[name];
    const bool isShared = rules_.isFlag(name) || !(use.isSpent || use.isCounted);
    std::optional<BitIndex>& bit = isShared ? bitOfName_[name] : bitOfEntity_[entity];
    if (!bit) {
        if (count_ == kMaxBits) {
            throw OverBudget();
        }
        bit = count_++;
        stocks_[name].gains[*bit] = rules_[entity].type != EntityType::Lock;
        stocks_[name].losses[*bit] = rules_[entity].spends();
        kept_[*bit] = !use.isSpent && !rules_.isFlag(name);
    }
    return *bit;
}

StateBits::Threshold StateBits::thresholdOf(NodeIndex from, NodeIndex to) const {
    if (entries_[to].isPlain) {
        return {};
    }
    Threshold threshold{rules_.gateEntered(graph_[from].cell, graph_[to].cell), std::nullopt};
    if (const std::optional<EntityIndex> button = rules_.switchPressed(graph_[from].cell, graph_[to].cell)) {
        if (const std::optional<BitIndex> bit = bitOfName_[rules_.nameOf(*button)]) {
            threshold.press = Press{*bit, rules_[*button].action()};
        }
    }
    return threshold;
}

bool StateBits::cross(NodeIndex from, NodeIndex to, Bits& bits) const {
    const auto [gate, press] = thresholdOf(from, to);
    if (gate &&
        !holds(rules_.conditionOf(*gate), [&](NameIndex name) { return stocks_[name].countIn(bits); })) {
        return false;
    }
    const Entry& entry = entries_[to];
    if (entry.needs && !(entry.opens && bits[*entry.opens])) {
        if (stocks_[*entry.needs].countIn(bits) <= 0) {
            return false;
        }
        if (entry.opens) {
            bits[*entry.opens] = true;
        }
    }
    bits |= entry.takes;
    if (press) {
        bits[press->bit] = flagAfter(press->action, bits[press->bit]);
    }
    return true;
}

bool StateBits::follow(Cell from, const Move& move, Bits& bits) const {
    const NodeIndex stepped = graph_.enteredBy(move);
    return cross(graph_.standingOn(from), stepped, bits) &&
           (!move.warps || cross(stepped, graph_.standingOn(move.end), bits));
}

} // namespace mapkiln
