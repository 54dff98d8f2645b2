#include "bake/proof/story.h"

#include "bake/base/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

bool hasWayOut(const Proof& proof) {
    for (NodeIndex node = 0; node < proof.graph->count(); ++node) {
        if (proof.isNodeReached[node] && proof.graph->isWayOut(node)) {
            return true;
        }
    }
    return false;
}

} // namespace

PlayRecord recordOf(const Play& play, const RegionGraph& graph) {
    PlayRecord record{{graph.startCell()}, {}};
    DungeonPlayer player(graph.sharedRules(), graph.startCell(), &record.events);
    for (const Compass direction : play.steps) {
        player.step(graph.terrain(), direction, &record.events);
        record.cells.push_back(player.cell());
    }
    return record;
}

std::string_view verbOf(EntityType type) {
    switch (type) {
    case EntityType::Item: return "take";
    case EntityType::Lock: return "open";
    case EntityType::Warp: return "warp";
    case EntityType::Ledge: return "drop";
    default: return "reach";
    }
}

std::string describe(const PlayEvent& event, const DungeonRules& rules) {
    const EntityType type = rules[event.entity].type;
    return fmt::format("{}{} \"{}\"", verbOf(type),
                       type == EntityType::Warp    ? " by"
                       : type == EntityType::Ledge ? " over"
                                                   : "",
                       rules.idOf(event.entity).name());
}

std::string storyOfSoftLock(const Proof& proof) {
    constexpr std::size_t kMaxTold = 8;
    const DungeonRules& rules = proof.graph->rules();
    const std::vector<PlayEvent> events = recordOf(proof.softLock.value(), *proof.graph).events;
    const std::size_t untold = events.size() > kMaxTold ? events.size() - kMaxTold + 1 : 0;
    std::vector<std::string> told;
    if (untold > 0) {
        told.push_back(fmt::format("after {}", counted(untold, "other action")));
    }
    for (const PlayEvent& event : std::span(events).subspan(untold)) {
        told.push_back(describe(event, rules));
    }
    std::string story = told.empty() ? "walk there" : fmt::to_string(fmt::join(told, ", "));
    if (proof.softLockBlocker && proof.softLockBlocker->lock) {
        const EntityIndex lock = *proof.softLockBlocker->lock;
        story += fmt::format("; {} now needs {}, and none is left within reach",
                             titleOf(rules.idOf(lock), rules[lock].type), rules[lock].item());
    } else if (proof.softLockBlocker) {
        story += "; no way leads from there to a goal";
    }
    return hasWayOut(proof) ? story + ", unless by leaving the map" : story;
}

namespace {

/// `told` holds the locks whose items are being explained.
std::string describeChain(const Blocker& blocker, const Proof& proof, std::vector<EntityIndex> told) {
    constexpr std::size_t kMaxTold = 3;
    if (!blocker.lock) {
        return "no way leads there, even with every lock open (no way passes over a warp or a goal)";
    }
    const DungeonRules& rules = proof.graph->rules();
    const Entity& lock = rules[*blocker.lock];
    std::vector<EntityIndex> givers;
    bool isAnyReached = false;
    for (EntityIndex index = 0; index < rules.count(); ++index) {
        if (rules[index].type == EntityType::Item && rules[index].item() == lock.item()) {
            givers.push_back(index);
            isAnyReached = isAnyReached || std::ranges::any_of(rules[index].cells, [&](Cell cell) {
                               return proof.reaches(cell);
                           });
        }
    }
    const std::string why = givers.empty()      ? "no item gives one"
                            : isAnyReached      ? "no play comes to it with one"
                            : givers.size() > 1 ? "none can be reached"
                                                : fmt::format("the only one, \"{}\", cannot be reached",
                                                              rules.idOf(givers.front()).name());
    std::string text =
        fmt::format("{} needs {}, and {}", titleOf(rules.idOf(*blocker.lock), lock.type), lock.item(), why);
    told.push_back(*blocker.lock);
    for (const auto& [entity, next] : proof.unreachable) {
        if (givers == std::vector{entity} && next.lock && std::ranges::count(told, *next.lock) == 0 &&
            told.size() < kMaxTold) {
            return text + ": " + describeChain(next, proof, told);
        }
    }
    return text;
}

} // namespace

std::string describe(const Blocker& blocker, const Proof& proof) {
    return describeChain(blocker, proof, {});
}

} // namespace mapkiln
