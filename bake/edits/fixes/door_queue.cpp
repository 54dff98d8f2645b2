#include "bake/edits/fixes/door_queue.h"

#include <limits>

namespace mapkiln {

DoorQueue::DoorQueue(std::span<const Door> doors, SampledRoutes atStart, double maxGrowth, Progress progress)
    : doors_(doors), atStart_(std::move(atStart)), maxGrowth_(maxGrowth), progress_(std::move(progress)) {
    for (std::size_t door = 0; door < doors.size(); ++door) {
        entries_.insert({-1, door, false});
    }
}

std::optional<std::size_t> DoorQueue::pop() {
    settleFirst(std::numeric_limits<double>::infinity());
    return entries_.empty() ? std::nullopt : std::optional(entries_.extract(entries_.begin()).value().door);
}

bool DoorQueue::hasCheaperThan(double cost) {
    settleFirst(cost);
    return !entries_.empty() && entries_.begin()->cost < cost;
}

void DoorQueue::settleFirst(double enough) {
    // Each try goes several times as far as the last, so those that give up add little to the whole.
    constexpr double kFirstLimit = 1e-7;
    constexpr double kLimitGrowth = 8;
    while (!entries_.empty() && !entries_.begin()->isExact && entries_.begin()->cost < enough) {
        progress_.throwIfCancelled();
        const Entry entry = entries_.extract(entries_.begin()).value();
        const Door& door = doors_[entry.door];
        const double limit = std::max(entry.cost * kLimitGrowth, kFirstLimit);
        if (const std::optional<RouteHarm> harm = atStart_.harmOfWalling(door.cells(), limit * door.width());
            !harm) {
            entries_.insert({limit, entry.door, false});
        } else if (harm->cutsOff == 0 && harm->growth <= maxGrowth_) {
            push(entry.door, harm->growth / door.width());
        }
    }
}

} // namespace mapkiln
