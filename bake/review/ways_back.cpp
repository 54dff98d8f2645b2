#include "bake/review/ways_back.h"

#include "bake/base/wording.h"
#include "bake/checks/warps.h"

#include <fmt/format.h>

#include <set>

namespace mapkiln {

namespace {

/// A player arrives within this many steps of the door that leads back.
constexpr int kDoorstep = 3;

bool isDoor(const EntityEntry* entry) {
    return entry != nullptr && entry->second.type == EntityType::Warp && !entry->second.isAnywhere();
}

struct NearDoor {
    const EntityEntry* door = nullptr;
    int steps = kDoorstep + 1;
};

/// One version's doors, by where they stand and where they end.
class DoorIndex {
public:
    DoorIndex(const Counterparts& counterparts, Version version)
        : levels_(counterparts.levels()), version_(version) {
        for (const EntityEntry& entry : counterparts.map(version).entities) {
            for (const Cell cell : isDoor(&entry) ? entry.second.cells : std::vector<Cell>()) {
                byCell_.emplace(cell, &entry);
            }
            if (isDoor(&entry) && entry.second.to()) {
                byEnd_.emplace(*entry.second.to(), &entry);
            }
        }
    }

    /// The nearest other door to where this one ends.
    NearDoor besideEndOf(const EntityEntry& door) const {
        return nearest(byCell_, *door.second.to(), [&](const EntityEntry& other) { return &other != &door; });
    }

    /// Of the doors that stand where this one ends, the one that ends nearest to it.
    NearDoor wayBackOf(const EntityEntry& door) const {
        const Cell end = *door.second.to();
        const auto standsAtEnd = [&](const EntityEntry& other) {
            return &other != &door && std::ranges::any_of(other.second.cells, [&](Cell cell) {
                return stepsBetween(cell, end) <= kDoorstep;
            });
        };
        NearDoor best;
        for (const Cell cell : door.second.cells) {
            const NearDoor found = nearest(byEnd_, cell, standsAtEnd);
            best = found.steps < best.steps ? found : best;
        }
        return best;
    }

private:
    /// Ignores walls. Packed levels lie side by side, but a door of the next one is not near.
    int stepsBetween(Cell one, Cell other) const {
        return levels_.at(version_, one) == levels_.at(version_, other)
                   ? std::abs(one.x - other.x) + std::abs(one.y - other.y)
                   : kDoorstep + 1;
    }

    template <typename Wanted>
    NearDoor nearest(const std::multimap<Cell, const EntityEntry*>& doors, Cell to,
                     const Wanted& wanted) const {
        NearDoor best;
        for (int y = to.y - kDoorstep; y <= to.y + kDoorstep; ++y) {
            const auto end = doors.upper_bound({to.x + kDoorstep, y});
            for (auto found = doors.lower_bound({to.x - kDoorstep, y}); found != end; ++found) {
                if (const int steps = stepsBetween(found->first, to);
                    steps < best.steps && wanted(*found->second)) {
                    best = {found->second, steps};
                }
            }
        }
        return best;
    }

    const LevelPairs& levels_;
    Version version_;
    std::multimap<Cell, const EntityEntry*> byCell_;
    std::multimap<Cell, const EntityEntry*> byEnd_;
};

/// `beside` is the door that a player would take to go back, or null.
std::string strayMessage(const EntityEntry& door, const EntityEntry* beside, bool hadWayBack,
                         const Map& map) {
    const std::string title = capitalised(placedTitleOf(door.first, door.second, map));
    const std::string end = map.nameOf(*door.second.to());
    if (beside == nullptr) {
        return fmt::format("{} no longer has a way back: it ends at {}, and no warp is near there.", title,
                           end);
    }
    const Entity& back = beside->second;
    return fmt::format("{} ends at {}, but the way back {} to it: {} {}.", title, end,
                       hadWayBack ? "no longer leads" : "does not lead",
                       placedTitleOf(beside->first, back, map),
                       back.to() ? "ends at " + map.nameOf(*back.to()) : "leads out of the game");
}

} // namespace

std::vector<StrayDoor> strayDoorsOf(const Counterparts& counterparts) {
    const DoorIndex before(counterparts, Version::Before);
    const DoorIndex after(counterparts, Version::After);
    std::vector<StrayDoor> strays;
    std::set<const EntityPair*> told;
    // A door and its way back are one story, which is told of the one that changed.
    for (const bool isChanged : {true, false}) {
        for (const EntityPair& pair : counterparts.entities()) {
            if (pair.isChanged != isChanged || !isDoor(pair.after) || !pair.after->second.to()) {
                continue;
            }
            const NearDoor was =
                isDoor(pair.before) && pair.before->second.to() ? before.wayBackOf(*pair.before) : NearDoor();
            const NearDoor is = after.wayBackOf(*pair.after);
            const EntityEntry* beside = is.door != nullptr ? is.door : after.besideEndOf(*pair.after).door;
            const bool isStray =
                was.door != nullptr
                    ? is.steps > std::max(was.steps, 1) &&
                          (isChanged ||
                           !told.contains(&counterparts.pairOf(Version::Before, was.door->first)))
                    : pair.before == nullptr && is.door == nullptr && beside != nullptr;
            // A broken way back has a finding of its own.
            if (isStray && (beside == nullptr || !beside->second.isBroken())) {
                told.insert(&pair);
                strays.push_back({pair.after, strayMessage(*pair.after, beside, was.door != nullptr,
                                                           counterparts.map(Version::After))});
            }
        }
    }
    return strays;
}

} // namespace mapkiln
