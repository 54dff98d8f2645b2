#include "bake/proof/play_search.h"

#include <queue>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace mapkiln {

namespace {

struct PlayState {
    Cell cell;
    Flags flags;

    bool operator==(const PlayState&) const = default;
};

struct PlayStateHash {
    std::size_t operator()(const PlayState& state) const {
        return std::hash<Flags>()(state.flags) + std::size_t{40503} * state.cell.x +
               std::size_t{2654435761} * state.cell.y;
    }
};

/// A shortest walk that changes nothing until its last step.
struct Leg {
    Cell lastFrom;
    Compass lastDirection;
    Move last;
    int steps;
    /// Those of the nodes that it enters.
    Flags eagerItems;
};

/// Finds legs by breadth-first search. They depend only on the kept items, so most are found once and reused.
class Legs {
public:
    Legs(const StateSpace& space, const States& targets)
        : space_(space), graph_(space.graph()), flags_(space.flags()), targets_(targets),
          visits_(graph_.terrain().tiles().size()) {}

    std::int64_t cellsSearched() const { return cellsSearched_; }

    const std::vector<Leg>& from(const PlayState& state) {
        const auto [known, isNew] = legs_.try_emplace({state.cell, state.flags & flags_.kept()});
        if (isNew) {
            known->second = search(known->first);
        }
        return known->second;
    }

    std::vector<Compass> stepsOf(const PlayState& state, const Leg& leg) {
        search(state);
        std::vector<Compass> steps{leg.lastDirection};
        for (Cell cell = leg.lastFrom; cell != state.cell; cell = visits_[cell].from) {
            steps.push_back(visits_[cell].direction);
        }
        std::reverse(steps.begin(), steps.end());
        return steps;
    }

private:
    struct Visit {
        int search = 0;
        /// The last search that ended a leg by stepping here.
        int stop = 0;
        Cell from;
        Compass direction = Compass::North;
    };

    struct Reached {
        Cell cell;
        int steps;
        /// An index into `eagerItems_`: those that the way here passes.
        std::size_t eagerItems;
    };

    /// Whether the step can change the flags, or bring the player to a target.
    bool endsLeg(Cell from, Compass direction, const Move& move) const {
        const NodeIndex stepped = graph_.steppingOn(move.onto);
        const NodeIndex end = move.warps ? graph_.standingOn(move.end) : stepped;
        if (end == graph_.standingOn(from) && !move.warps) {
            return false;
        }
        if (flags_.entryOf(stepped).setsFlags() || flags_.entryOf(end).setsFlags() || graph_.isGoal(end)) {
            return true;
        }
        // A step that can be taken back cannot be the one that makes a goal unreachable.
        const std::optional<Move> back = graph_.rules().move(graph_.terrain(), move.end, opposite(direction));
        const bool isReversible =
            !move.warps && back && !back->warps && !graph_.isWayOut(graph_.steppingOn(from));
        return !isReversible && targets_[end] != targets_[graph_.standingOn(from)];
    }

    std::vector<Leg> search(const PlayState& state) {
        std::vector<Leg> legs;
        visits_[state.cell].search = ++search_;
        eagerItems_.assign(1, {});
        queue_.assign(1, {state.cell, 0, 0});
        for (std::size_t head = 0; head < queue_.size();) {
            const Reached from = queue_[head++];
            for (const Compass direction : kCompassOrder) {
                // Most steps stay in one node or meet a wall, and need none of the rules for entities.
                if (const Cell next = from.cell + stepToward(direction);
                    !graph_.isWallOrSameNode(from.cell, next)) {
                    stepByRules(state, from, direction, legs);
                } else if (visits_[next].search != search_ &&
                           graph_.terrain().stepFrom(from.cell, direction)) {
                    visit(from.cell, direction, {next, from.steps + 1, from.eagerItems});
                }
            }
        }
        cellsSearched_ += std::ssize(queue_);
        return legs;
    }

    void visit(Cell from, Compass direction, const Reached& reached) {
        visits_[reached.cell] = {search_, visits_[reached.cell].stop, from, direction};
        queue_.push_back(reached);
    }

    void stepByRules(const PlayState& state, const Reached& from, Compass direction, std::vector<Leg>& legs) {
        const std::optional<Move> move = graph_.rules().move(graph_.terrain(), from.cell, direction);
        if (!move || graph_.isWayOut(graph_.steppingOn(move->onto))) {
            return;
        }
        const Flags eager = eagerItems_[from.eagerItems] |
                            space_.eagerItemsAt(graph_.steppingOn(move->onto)) |
                            (move->warps ? space_.eagerItemsAt(graph_.standingOn(move->end)) : Flags{});
        if (endsLeg(from.cell, direction, *move)) {
            if (std::exchange(visits_[move->onto].stop, search_) != search_) {
                legs.push_back({from.cell, direction, *move, from.steps + 1, eager});
            }
        } else if (visits_[move->end].search != search_ && mayPass(*move, state)) {
            visit(from.cell, direction, {move->end, from.steps + 1, eagerItems_.size()});
            eagerItems_.push_back(eager);
        }
    }

    /// For a step that ends no leg. A lock with a flag is then one that the player is already in.
    bool mayPass(const Move& move, const PlayState& state) const {
        const InventoryFlags::Entry& entry = flags_.entryOf(graph_.steppingOn(move.onto));
        return !entry.needs || entry.setsFlags() || (state.flags & flags_.stockOf(*entry.needs).gains).any();
    }

    const StateSpace& space_;
    const RegionGraph& graph_;
    const InventoryFlags& flags_;
    const States& targets_;
    std::unordered_map<PlayState, std::vector<Leg>, PlayStateHash> legs_;
    Grid<Visit> visits_;
    std::vector<Reached> queue_;
    std::vector<Flags> eagerItems_;
    int search_ = 0;
    std::int64_t cellsSearched_ = 0;
};

/// Dijkstra's algorithm over the states at the ends of legs.
class PlaySearch {
public:
    PlaySearch(const StateSpace& space, const States& targets, const States& allowed)
        : space_(space), targets_(targets), allowed_(allowed), legs_(space, targets) {}

    std::optional<Play> run(bool isGreedy, std::int64_t budget, const Progress& progress) {
        // A cell of a breadth-first search costs about this much less than a leg does.
        constexpr int kCellsPerLeg = 4;
        const NodeIndex start = space_.graph().start();
        offer({space_.graph().startCell(), space_.flagsAtStart()},
              {.node = start, .withEagerItems = space_.flagsAtStart() | space_.eagerItemsAt(start)});
        while (!queue_.empty() && work_ + legs_.cellsSearched() / kCellsPerLeg <= budget) {
            progress.throwIfCancelled();
            const auto [steps, order, entry] = queue_.top();
            queue_.pop();
            const auto& [state, arrival] = *entry;
            if (steps != arrival.steps) {
                continue;
            }
            if (space_.store().contains(targets_[arrival.node], arrival.withEagerItems)) {
                return Play{stepsTo(*entry), !isGreedy};
            }
            if (isGreedy && arrival.from != nullptr && arrival.from->first.flags != state.flags) {
                commitTo(*entry);
            }
            if (!space_.graph().isGoal(arrival.node)) {
                expand(*entry);
            }
        }
        return std::nullopt;
    }

private:
    struct Arrival;
    using Entry = std::pair<const PlayState, Arrival>;
    struct Arrival {
        int steps = 0;
        NodeIndex node = 0;
        /// The flags by which the state space knows this state.
        Flags withEagerItems;
        const Entry* from = nullptr;
        const Leg* leg = nullptr;
    };
    /// The second member breaks ties, so that the result does not depend on addresses.
    using Waiting = std::tuple<int, std::int64_t, const Entry*>;

    void offer(const PlayState& state, const Arrival& arrival) {
        if (space_.store().contains(allowed_[arrival.node], arrival.withEagerItems)) {
            const auto [entry, isNew] = arrivals_.try_emplace(state, arrival);
            if (isNew || arrival.steps < entry->second.steps) {
                entry->second = arrival;
                queue_.emplace(arrival.steps, work_, &*entry);
            }
        }
    }

    void expand(const Entry& entry) {
        const RegionGraph& graph = space_.graph();
        for (const Leg& leg : legs_.from(entry.first)) {
            ++work_;
            PlayState next{leg.last.end, entry.first.flags};
            const NodeIndex stepped = graph.steppingOn(leg.last.onto);
            const NodeIndex end = leg.last.warps ? graph.standingOn(leg.last.end) : stepped;
            if (space_.flags().enter(stepped, next.flags) && space_.flags().enter(end, next.flags)) {
                offer(next, {entry.second.steps + leg.steps, end,
                             entry.second.withEagerItems | leg.eagerItems | next.flags, &entry, &leg});
            }
        }
    }

    /// Forgets the other states that are waiting, so that they can be found anew from this one.
    void commitTo(const Entry& entry) {
        std::vector<PlayState> dropped;
        for (; !queue_.empty(); queue_.pop()) {
            const auto [steps, order, other] = queue_.top();
            if (other != &entry && steps == other->second.steps) {
                dropped.push_back(other->first);
            }
        }
        for (const PlayState& state : dropped) {
            arrivals_.erase(state);
        }
    }

    std::vector<Compass> stepsTo(const Entry& last) {
        std::vector<Compass> steps;
        for (const Entry* entry = &last; entry->second.from != nullptr; entry = entry->second.from) {
            const std::vector<Compass> leg = legs_.stepsOf(entry->second.from->first, *entry->second.leg);
            steps.insert(steps.begin(), leg.begin(), leg.end());
        }
        return steps;
    }

    const StateSpace& space_;
    const States& targets_;
    const States& allowed_;
    Legs legs_;
    std::unordered_map<PlayState, Arrival, PlayStateHash> arrivals_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
    std::int64_t work_ = 0;
};

} // namespace

std::optional<Play> shortestPlay(const StateSpace& space, const States& targets, const States& allowed,
                                 std::int64_t budget, const Progress& progress) {
    return PlaySearch(space, targets, allowed).run(false, budget, progress);
}

std::optional<Play> greedyPlay(const StateSpace& space, const States& targets, const States& allowed,
                               std::int64_t budget, const Progress& progress) {
    return PlaySearch(space, targets, allowed).run(true, budget, progress);
}

} // namespace mapkiln
