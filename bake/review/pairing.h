#pragma once

#include "bake/review/level_pairs.h"

#include <deque>
#include <utility>

namespace mapkiln {

/// Pairs the things of two versions one to one, in passes. Each pass goes by a weaker sign than the last, and
/// takes only what is still unpaired.
template <typename Thing>
class Pairing {
public:
    using Things = std::vector<const Thing*>;

    explicit Pairing(PerVersion<Things> things) : left_(std::move(things)) {}

    /// Pairs things that have equal keys, in their order. `keyOf(version, thing)` returns an optional key.
    template <typename KeyOf>
    void pairBy(const KeyOf& keyOf) {
        pairBy(keyOf, [](const Thing& /*before*/, const Thing& /*after*/) { return true; });
    }

    /// The same, where `fits(before, after)` must also hold.
    template <typename KeyOf, typename Fits>
    void pairBy(const KeyOf& keyOf, const Fits& fits) {
        using Key = typename std::invoke_result_t<KeyOf, Version, const Thing&>::value_type;
        std::map<Key, std::deque<const Thing**>> waiting;
        for (const Thing*& before : left_.before) {
            if (std::optional<Key> key = keyOf(Version::Before, *before)) {
                waiting[std::move(*key)].push_back(&before);
            }
        }
        for (const Thing*& after : left_.after) {
            const std::optional<Key> key = keyOf(Version::After, *after);
            const auto alike = key ? waiting.find(*key) : waiting.end();
            if (alike == waiting.end()) {
                continue;
            }
            const auto partner = std::ranges::find_if(
                alike->second, [&](const Thing** before) { return fits(**before, *after); });
            if (partner != alike->second.end()) {
                pairs_.push_back({std::exchange(**partner, nullptr), std::exchange(after, nullptr)});
                alike->second.erase(partner);
            }
        }
        std::erase(left_.before, nullptr);
        std::erase(left_.after, nullptr);
    }

    const std::vector<PerVersion<const Thing*>>& pairs() const { return pairs_; }
    const Things& unpaired(Version version) const { return left_[version]; }

private:
    PerVersion<Things> left_;
    std::vector<PerVersion<const Thing*>> pairs_;
};

} // namespace mapkiln
