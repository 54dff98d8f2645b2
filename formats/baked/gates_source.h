#pragma once

#include "bake/map/condition.h"
#include "bake/map/entities.h"

namespace mapkiln {

/// The conditions of a map's gates, as one table that a small C function runs through.
class BakedConditions {
public:
    /// `items` and `flags` are sorted, and have every name that a gate tests. Throws a `BakeRefused` if the
    /// tests cannot be numbered in 16 bits.
    BakedConditions(const Entities& entities, std::span<const std::string> items,
                    std::span<const std::string> flags);

    int firstTestOf(const Entity& gate) const { return firstTests_.at(gate.when()); }
    std::size_t bytes() const;

    // Both are templates for a `CWriter`.

    std::string declarations() const;
    std::string definitions() const;

private:
    std::map<std::string, int> firstTests_;
    int testCount_ = 0;
    std::string rows_;
};

} // namespace mapkiln
