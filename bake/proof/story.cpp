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

/// Replays the play, and calls `watch` with the player after each step.
template <typename Watch>
void replay(const Play& play, const RegionGraph& graph, std::vector<PlayEvent>* events, const Watch& watch) {
    DungeonPlayer player(graph.sharedRules(), events, play.start);
    watch(player);
    for (const Step step : play.steps) {
        player.step(graph.terrain(), step, events);
        if (play.quitsAfter(player.steps())) {
            player.saveAndQuit(events);
        }
        watch(player);
    }
}

bool reachesAny(const Entity& entity, const RegionGraph& graph, const std::vector<bool>& isNodeReached) {
    return std::ranges::any_of(entity.cells, [&](Cell cell) {
        return graph.terrain().isOpen(cell) &&
               (isNodeReached[graph.standingOn(cell)] || isNodeReached[graph.steppingOn(cell)]);
    });
}

/// The switches and items that could bring a gate's condition nearer to holding. `countOf` gives what is
/// held.
template <typename CountOf>
std::vector<EntityIndex> helpersOf(EntityIndex gate, const DungeonRules& rules, const CountOf& countOf) {
    std::vector<EntityIndex> helpers;
    for (EntityIndex index = 0; index < rules.count(); ++index) {
        const Entity& entity = rules[index];
        const auto helps = [&](const ConditionTest& test) {
            const bool raises = entity.type == EntityType::Item || flagAfter(entity.action(), test.isNegated);
            return test.name == rules.nameOf(index) &&
                   (countOf(test.name) >= test.atLeast) == test.isNegated && raises != test.isNegated;
        };
        if ((entity.type == EntityType::Item || entity.type == EntityType::Switch) &&
            std::ranges::any_of(rules.conditionOf(gate), helps)) {
            helpers.push_back(index);
        }
    }
    return helpers;
}

std::string whyGateStaysShut(std::span<const EntityIndex> helpers, const RegionGraph& graph,
                             const std::vector<bool>& isNodeReached) {
    const DungeonRules& rules = graph.rules();
    std::vector<EntityIndex> missed;
    std::ranges::copy_if(helpers, std::back_inserter(missed), [&](EntityIndex helper) {
        return !reachesAny(rules[helper], graph, isNodeReached);
    });
    if (helpers.empty()) {
        return "nothing makes that so";
    }
    if (missed.empty()) {
        return "no play comes to it while that is so";
    }
    return fmt::format("its {} \"{}\" {} out of reach", toString(rules[missed.front()].type),
                       rules.idOf(missed.front()).name(),
                       missed.size() == 1 ? "is" : fmt::format("and {} more are", missed.size() - 1));
}

std::string endingAtGate(EntityIndex gate, const Proof& proof) {
    const DungeonRules& rules = proof.graph->rules();
    bool wasOpen = false;
    std::optional<DungeonPlayer> last;
    replay(*proof.softLock, *proof.graph, nullptr, [&](const DungeonPlayer& player) {
        wasOpen = wasOpen || player.isOpen(gate);
        last = player;
    });
    const std::vector<EntityIndex> helpers =
        helpersOf(gate, rules, [&](NameIndex name) { return last->countOf(name); });
    const std::string title = titleOf(rules.idOf(gate), EntityType::Gate);
    if (last->isOpen(gate)) {
        return fmt::format("; {} is open only when {}, and every way to it shuts it", title,
                           rules[gate].when());
    }
    return fmt::format("; {} {}: it is open only when {}, and {}", title, wasOpen ? "shuts" : "stays shut",
                       rules[gate].when(),
                       whyGateStaysShut(helpers, *proof.graph, proof.isNodeReachedWhenStuck));
}

std::string endingOfSoftLock(const Proof& proof) {
    const DungeonRules& rules = proof.graph->rules();
    const std::optional<EntityIndex> barrier =
        proof.softLockBlocker ? proof.softLockBlocker->barrier : std::nullopt;
    if (!barrier) {
        return proof.softLockBlocker ? "; no way leads from there to a goal" : "";
    }
    return rules[*barrier].type == EntityType::Gate
               ? endingAtGate(*barrier, proof)
               : fmt::format("; {} now needs {}, and none is left within reach",
                             titleOf(rules.idOf(*barrier), EntityType::Lock), rules[*barrier].item());
}

} // namespace

PlayRecord recordOf(const Play& play, const RegionGraph& graph) {
    PlayRecord record;
    replay(play, graph, &record.events,
           [&](const DungeonPlayer& player) { record.cells.push_back(player.cell()); });
    return record;
}

std::string_view verbOf(const PlayEvent& event, const DungeonRules& rules) {
    if (!event.entity) {
        return "quit";
    }
    switch (rules[*event.entity].type) {
    case EntityType::Item: return "take";
    case EntityType::Lock: return "open";
    case EntityType::Switch: return "press";
    case EntityType::Gate: return "pass";
    case EntityType::Warp: return "warp";
    case EntityType::Ledge: return "drop";
    default: return "reach";
    }
}

std::string describe(const PlayEvent& event, const DungeonRules& rules) {
    if (!event.entity) {
        return "save and quit";
    }
    const Entity& entity = rules[*event.entity];
    const std::string& id = rules.idOf(*event.entity).name();
    switch (entity.type) {
    case EntityType::Switch:
        return fmt::format("step on \"{}\" ({} {})", id, entity.flag(), event.isOn ? "on" : "off");
    case EntityType::Warp: return fmt::format("warp by \"{}\"", id);
    case EntityType::Ledge: return fmt::format("drop over \"{}\"", id);
    default: return fmt::format("{} \"{}\"", verbOf(event, rules), id);
    }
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
    const std::string story = (told.empty() ? (proof.softLock->steps.empty() ? "begin there" : "walk there")
                                            : fmt::to_string(fmt::join(told, ", "))) +
                              endingOfSoftLock(proof);
    return story + (hasWayOut(proof) ? ", unless by leaving the map" : "") +
           (rules.maySaveAndQuit() ? "; saving and quitting does not help" : "");
}

namespace {

std::string whyGateIsNeverPassed(EntityIndex gate, const Proof& proof) {
    const DungeonPlayer atStart(proof.graph->sharedRules());
    return atStart.isOpen(gate)
               ? "every way to it shuts it"
               : whyGateStaysShut(
                     helpersOf(gate, atStart.rules(), [&](NameIndex name) { return atStart.countOf(name); }),
                     *proof.graph, proof.isNodeReached);
}

/// `told` holds the locks whose items are being explained.
std::string describeChain(const Blocker& blocker, const Proof& proof, std::vector<EntityIndex> told) {
    constexpr std::size_t kMaxTold = 3;
    if (!blocker.barrier) {
        return "no way leads there, even with every lock open (no way passes over a warp or a goal)";
    }
    const DungeonRules& rules = proof.graph->rules();
    const Entity& lock = rules[*blocker.barrier];
    if (lock.type == EntityType::Gate) {
        return fmt::format("{} is open only when {}, and {}",
                           titleOf(rules.idOf(*blocker.barrier), lock.type), lock.when(),
                           whyGateIsNeverPassed(*blocker.barrier, proof));
    }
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
    std::string text = fmt::format("{} needs {}, and {}", titleOf(rules.idOf(*blocker.barrier), lock.type),
                                   lock.item(), why);
    told.push_back(*blocker.barrier);
    for (const auto& [entity, next] : proof.unreachable) {
        if (givers == std::vector{entity} && next.barrier && std::ranges::count(told, *next.barrier) == 0 &&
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
