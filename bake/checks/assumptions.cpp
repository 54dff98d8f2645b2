#include "bake/checks/assumptions.h"

#include "bake/base/wording.h"
#include "bake/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

void reportStart(const Map& map, Report& report) {
    report.add(Severity::Warning,
               fmt::format("A start is needed: nothing marks one, and there are several large areas. {} is "
                           "only a guess; give "
                           "--start, or choose an area in the editor.",
                           map.nameOf(map.firstStart())),
               {map.firstStart()});
}

/// Another tool's key may change what an entity does, as "count": 3 would a lock.
std::vector<Unread> unknownKeysIn(const Map& map) {
    std::map<std::pair<EntityType, std::string>, std::vector<const Entity*>> byKey;
    for (const auto& [id, entity] : named(map.entities)) {
        for (const auto& [key, value] : entity.foreignKeys) {
            if (hasRulesOfPlay(entity.type)) {
                byKey[{entity.type, key}].push_back(&entity);
            }
        }
    }
    std::vector<Unread> unread;
    for (const auto& [key, entities] : byKey) {
        unread.push_back({fmt::format("The key \"{}\" of {} is not read", key.second,
                                      counted(entities.size(), toString(key.first))),
                          {}});
        std::ranges::transform(entities, std::back_inserter(unread.back().cells),
                               [](const Entity* entity) { return entity->cell(); });
    }
    return unread;
}

void reportUnread(const Map& map, Report& report) {
    const auto add = [&](const Unread& unread) {
        if (unread.kind != Unread::Kind::Unknown) {
            return;
        }
        report.add(Severity::Warning,
                   fmt::format("{}{}. The proof assumes that this changes nothing.",
                               unread.cells.empty() ? "" : "At " + map.nameOf(unread.cells.front()) + ": ",
                               unread.what),
                   unread.cells);
    };
    std::ranges::for_each(map.settings.unread, add);
    std::ranges::for_each(unknownKeysIn(map), add);
}

} // namespace

bool needsStart(const Map& map, const Reach& reach) {
    const Regions& regions = reach.regions();
    for (int index = 0; map.isStartGuessed() && index < regions.count(); ++index) {
        if (const Regions::Id region{index};
            region != reach.reachable() &&
            isLargeArea(regions.sizeOf(region), regions.sizeOf(regions.largest()))) {
            return true;
        }
    }
    return false;
}

void checkStartNeeded(const CheckContext& context, Report& report) {
    if (needsStart(context.map, context.reach)) {
        reportStart(context.map, report);
    }
}

void checkUnread(const CheckContext& context, Report& report) {
    reportUnread(context.map, report);
}

std::vector<Finding> assumptionsOf(const Map& map) {
    std::vector<Finding> findings;
    if (Report report(FindingCode::StartNeeded, findings);
        map.isStartGuessed() && needsStart(map, Reach(map))) {
        reportStart(map, report);
    }
    Report report(FindingCode::Unread, findings);
    reportUnread(map, report);
    markAccepted(findings, map);
    std::erase_if(findings, [](const Finding& finding) { return finding.accepted; });
    return findings;
}

} // namespace mapkiln
