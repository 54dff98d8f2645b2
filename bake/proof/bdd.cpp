// This is not a library's BDD, because each proof needs a store of its own, on any thread, that can be
// cancelled and that stops after a counted number of operations, so that a verdict is the same on every
// machine.

#include "bake/proof/bdd.h"

#include <algorithm>
#include <unordered_map>

namespace mapkiln {

namespace {

std::size_t hashOfTriple(std::uint64_t tag, Bdd a, Bdd b) {
    const std::uint64_t mixed =
        (tag * 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(a) * 0xC2B2AE3D27D4EB4F) ^
        static_cast<std::uint64_t>(b) * 0xD6E8FEB86659FD93;
    return mixed >> 32;
}

} // namespace

BddStore::BddStore(std::int64_t budget, Progress progress)
    : nodes_(2), unique_(256), cache_(256), budget_(budget), progress_(std::move(progress)) {}

void BddStore::charge() {
    if (++used_ > budget_) {
        throw OverBudget();
    }
    if (used_ % 4096 == 0) {
        progress_.throwIfCancelled();
    }
}

Bdd& BddStore::slotOf(const Node& node) {
    const std::size_t mask = unique_.size() - 1;
    std::size_t slot = hashOfTriple(node.bit, node.whenClear, node.whenSet) & mask;
    while (unique_[slot] != Bdd::None && nodeOf(unique_[slot]) != node) {
        slot = (slot + 1) & mask;
    }
    return unique_[slot];
}

void BddStore::grow() {
    constexpr std::size_t kMaxCache = 1 << 20;
    unique_.assign(2 * unique_.size(), Bdd::None);
    for (std::uint32_t index = 2; index < nodes_.size(); ++index) {
        slotOf(nodes_[index]) = Bdd{index};
    }
    if (cache_.size() < kMaxCache) {
        // Doubling adds one bit to the index, so each entry belongs in one of its two copies.
        cache_.resize(2 * cache_.size());
        std::copy_n(cache_.begin(), cache_.size() / 2, cache_.begin() + std::ssize(cache_) / 2);
    }
}

Bdd BddStore::branch(BitIndex bit, Bdd whenClear, Bdd whenSet) {
    if (whenClear == whenSet) {
        return whenClear;
    }
    if (2 * nodes_.size() > unique_.size()) {
        grow();
    }
    const Node node{bit, whenClear, whenSet};
    Bdd& slot = slotOf(node);
    if (slot == Bdd::None) {
        slot = Bdd{static_cast<std::uint32_t>(nodes_.size())};
        nodes_.push_back(node);
    }
    return slot;
}

Bdd BddStore::apply(Operation operation, Bdd a, Bdd b) {
    if ((operation == Operation::And || operation == Operation::Or) && a > b) {
        std::swap(a, b);
    }
    if (operation == Operation::And && (a <= Bdd::All || a == b)) {
        return a == Bdd::None ? a : b;
    }
    if (operation == Operation::Or && (a <= Bdd::All || a == b)) {
        return a == Bdd::All ? a : b;
    }
    if (a == Bdd::None || (operation == Operation::Minus && (b <= Bdd::All || a == b))) {
        return b == Bdd::None ? a : Bdd::None;
    }
    const std::size_t hash = hashOfTriple(static_cast<std::uint64_t>(operation), a, b);
    if (const Remembered& known = cache_[hash & (cache_.size() - 1)];
        known.operation == operation && known.a == a && known.b == b) {
        return known.result;
    }
    charge();
    const Bdd result = compute(operation, a, b);
    cache_[hash & (cache_.size() - 1)] = {operation, a, b, result};
    return result;
}

/// Shannon expansion on the first bit that either tests.
Bdd BddStore::compute(Operation operation, Bdd a, Bdd b) {
    const BitIndex bit = std::min(nodeOf(a).bit, nodeOf(b).bit);
    const Node left = nodeOf(a).bit == bit ? nodeOf(a) : Node{bit, a, a};
    const Node right = nodeOf(b).bit == bit ? nodeOf(b) : Node{bit, b, b};
    if (operation >= Operation::Image && nodeOf(b).bit == bit) {
        const bool value = right.whenSet == Bdd::All;
        if (operation == Operation::Invert) {
            return branch(bit, left.whenSet, left.whenClear);
        }
        if (operation == Operation::Preimage) {
            return value ? left.whenSet : left.whenClear;
        }
        const Bdd rest = either(left.whenClear, left.whenSet);
        return value ? branch(bit, Bdd::None, rest) : branch(bit, rest, Bdd::None);
    }
    const Bdd whenClear = apply(operation, left.whenClear, right.whenClear);
    return branch(bit, whenClear, apply(operation, left.whenSet, right.whenSet));
}

bool BddStore::contains(Bdd set, const Bits& bits) const {
    while (set > Bdd::All) {
        const Node& node = nodeOf(set);
        set = bits[node.bit] ? node.whenSet : node.whenClear;
    }
    return set == Bdd::All;
}

Bits BddStore::smallestMember(Bdd set) const {
    std::unordered_map<Bdd, int> fewest{{Bdd::None, kMaxBits + 1}, {Bdd::All, 0}};
    const auto fewestIn = [&](const auto& self, Bdd part) -> int {
        if (const auto known = fewest.find(part); known != fewest.end()) {
            return known->second;
        }
        const int count = std::min(self(self, nodeOf(part).whenClear), 1 + self(self, nodeOf(part).whenSet));
        return fewest[part] = count;
    };
    Bits bits;
    while (set > Bdd::All) {
        const Node& node = nodeOf(set);
        bits[node.bit] = fewestIn(fewestIn, node.whenClear) > fewestIn(fewestIn, set);
        set = bits[node.bit] ? node.whenSet : node.whenClear;
    }
    return bits;
}

} // namespace mapkiln
