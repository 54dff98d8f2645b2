#pragma once

#include "bake/paths/doors.h"
#include "bake/paths/sampled_routes.h"

#include <set>

namespace mapkiln {

/// Doors in the order of their cost: how much routes would grow for each crossing closed. A door's first cost
/// is that in the walls as they were at the start, and is worked out only as far as the order needs. That
/// saves most of the work, since the doors that routes rely on are the slowest to weigh and the last to go.
class DoorQueue {
public:
    /// Doors that would cut cells off, or make routes grow by more than `maxGrowth`, drop out.
    DoorQueue(std::span<const Door> doors, SampledRoutes atStart, double maxGrowth, Progress progress);

    /// The index of the cheapest door, if any is left.
    std::optional<std::size_t> pop();
    void push(std::size_t door, double cost) { entries_.insert({cost, door, true}); }
    bool hasCheaperThan(double cost);

private:
    struct Entry {
        /// If it is not exact, the true cost is more.
        double cost = 0;
        std::size_t door = 0;
        bool isExact = false;

        bool operator<(const Entry& other) const {
            return std::pair(cost, door) < std::pair(other.cost, other.door);
        }
    };

    /// Weighs doors until the first has an exact cost, or is sure to cost at least `enough`.
    void settleFirst(double enough);

    std::span<const Door> doors_;
    SampledRoutes atStart_;
    double maxGrowth_;
    Progress progress_;
    std::set<Entry> entries_;
};

} // namespace mapkiln
