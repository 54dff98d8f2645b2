#include "bake/proof/play_search.h"

#include <queue>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

namespace mapkiln {

namespace {

struct PlayState {
    Cell cell;
    Bits bits;

    bool operator==(const PlayState&) const = default;
};

struct PlayStateHash {
    std::size_t operator()(const PlayState& state) const {
        return std::hash<Bits>()(state.bits) + std::size_t{40503} * state.cell.x +
               std::size_t{2654435761} * state.cell.y;
    }
};

/// A shortest walk that changes nothing until its last step.
struct Leg {
    Cell lastFrom;
    Step lastStep;
    Move last;
    int steps;
    /// Those of the nodes that it enters.
    Bits eagerItems;
};

/// Finds legs by breadth-first search. They depend only on the kept items, so most are found once and reused.
class Legs {
public:
    Legs(const StateSpace& space, const States& targets)
        : space_(space), graph_(space.graph()), bits_(space.bits()), targets_(targets),
          visits_(graph_.terrain().tiles().size()) {}

    std::int64_t cellsSearched() const { return cellsSearched_; }

    const std::vector<Leg>& from(const PlayState& state) {
        const auto [known, isNew] = legs_.try_emplace({state.cell, state.bits & bits_.kept()});
        if (isNew) {
            known->second = search(known->first);
        }
        return known->second;
    }

    std::vector<Step> stepsOf(const PlayState& state, const Leg& leg) {
        search(state);
        std::vector<Step> steps{leg.lastStep};
        for (Cell cell = leg.lastFrom; cell != state.cell; cell = visits_[cell].from) {
            steps.push_back(visits_[cell].step);
        }
        std::reverse(steps.begin(), steps.end());
        return steps;
    }

private:
    struct Visit {
        int search = 0;
        /// The last search that ended a leg by stepping here.
        int stop = 0;
        int thresholdStop = 0;
        Cell from;
        Step step;
    };

    struct Reached {
        Cell cell;
        int steps;
        /// An index into `eagerItems_`: those that the way here passes.
        std::size_t eagerItems;
    };

    bool hasThreshold(Cell from, const Move& move) const {
        const NodeIndex stepped = graph_.enteredBy(move);
        return !bits_.thresholdOf(graph_.standingOn(from), stepped).isEmpty() ||
               (move.warps && !bits_.thresholdOf(stepped, graph_.standingOn(move.end)).isEmpty());
    }

    /// Whether the step can change the bits, depends on more of them than the kept items, or bring the player
    /// to a target.
    bool endsLeg(Cell from, Step step, const Move& move) const {
        const NodeIndex stepped = graph_.enteredBy(move);
        const NodeIndex end = move.warps ? graph_.standingOn(move.end) : stepped;
        if (end == graph_.standingOn(from) && !move.warps) {
            return false;
        }
        if (hasThreshold(from, move) || bits_.entryOf(stepped).setsBits() || bits_.entryOf(end).setsBits() ||
            graph_.isGoal(end)) {
            return true;
        }
        // A step that can be taken back cannot be the one that makes a goal unreachable.
        const std::optional<Move> back =
            move.lands ? std::nullopt : graph_.rules().move(graph_.terrain(), move.end, *step.reversed());
        const bool isReversible = !move.warps && back && !back->warps && !hasThreshold(move.end, *back) &&
                                  !graph_.isWayOut(graph_.steppingOn(from));
        return !isReversible && targets_[end] != targets_[graph_.standingOn(from)];
    }

    std::vector<Leg> search(const PlayState& state) {
        std::vector<Leg> legs;
        visits_[state.cell].search = ++search_;
        eagerItems_.assign(1, {});
        landings_.clear();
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
            graph_.rules().forEachOtherStep(from.cell,
                                            [&](Step step) { stepByRules(state, from, step, legs); });
        }
        cellsSearched_ += std::ssize(queue_);
        return legs;
    }

    void visit(Cell from, Step step, const Reached& reached) {
        Visit& entry = visits_[reached.cell];
        entry = {search_, entry.stop, entry.thresholdStop, from, step};
        queue_.push_back(reached);
    }

    void stepByRules(const PlayState& state, const Reached& from, Step step, std::vector<Leg>& legs) {
        const std::optional<Move> move = graph_.rules().move(graph_.terrain(), from.cell, step);
        if (!move || graph_.isWayOut(graph_.enteredBy(*move))) {
            return;
        }
        const Bits eager = eagerItems_[from.eagerItems] | space_.eagerItemsAt(graph_.enteredBy(*move)) |
                           (move->warps ? space_.eagerItemsAt(graph_.standingOn(move->end)) : Bits{});
        if (endsLeg(from.cell, step, *move)) {
            // Onto a switch or a gate, a step from outside differs from one along its own cells.
            Visit& onto = visits_[move->onto];
            const bool crosses = hasThreshold(from.cell, *move);
            if (move->lands ? landings_.emplace(move->onto, crosses).second
                            : std::exchange(crosses ? onto.thresholdStop : onto.stop, search_) != search_) {
                legs.push_back({from.cell, step, *move, from.steps + 1, eager});
            }
        } else if (visits_[move->end].search != search_ && mayPass(*move, state)) {
            visit(from.cell, step, {move->end, from.steps + 1, eagerItems_.size()});
            eagerItems_.push_back(eager);
        }
    }

    /// For a step that ends no leg. A lock with a bit is then one that the player is already in.
    bool mayPass(const Move& move, const PlayState& state) const {
        const StateBits::Entry& entry = bits_.entryOf(graph_.enteredBy(move));
        return !entry.needs || entry.setsBits() || (state.bits & bits_.stockOf(*entry.needs).gains).any();
    }

    const StateSpace& space_;
    const RegionGraph& graph_;
    const StateBits& bits_;
    const States& targets_;
    std::unordered_map<PlayState, std::vector<Leg>, PlayStateHash> legs_;
    Grid<Visit> visits_;
    std::vector<Reached> queue_;
    std::vector<Bits> eagerItems_;
    /// What `Visit` records of stops, for the legs of this search that end by an optional warp.
    std::set<std::pair<Cell, bool>> landings_;
    int search_ = 0;
    std::int64_t cellsSearched_ = 0;
};

/// Dijkstra's algorithm over the states at the ends of legs.
class PlaySearch {
public:
    PlaySearch(const StateSpace& space, const States& targets, const States& allowed, Returns returns)
        : space_(space), targets_(targets), allowed_(allowed),
          mayQuit_(returns != Returns::None && space.graph().rules().maySaveAndQuit()),
          legs_(space, targets) {}

    std::optional<Play> run(bool isGreedy, std::int64_t budget, const Progress& progress) {
        // A cell of a breadth-first search costs about this much less than a leg does.
        constexpr int kCellsPerLeg = 4;
        const NodeIndex start = space_.graph().start();
        offer({space_.graph().startCell(), space_.bitsAtStart()},
              {.node = start, .eagerItems = space_.eagerItemsAt(start)});
        while (!queue_.empty() && work_ + legs_.cellsSearched() / kCellsPerLeg <= budget) {
            progress.throwIfCancelled();
            const auto [steps, order, entry] = queue_.top();
            queue_.pop();
            const auto& [state, arrival] = *entry;
            if (steps != arrival.steps) {
                continue;
            }
            if (space_.store().contains(targets_[arrival.node], state.bits | arrival.eagerItems)) {
                return playTo(*entry, !isGreedy);
            }
            // A flag can change back, so committing to that change could leave only states that were seen.
            if (isGreedy && arrival.from != nullptr &&
                ((arrival.from->first.bits ^ state.bits) & ~space_.bits().flags()).any()) {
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
        /// The state space knows this state by its own bits and these.
        Bits eagerItems;
        const Entry* from = nullptr;
        /// Null if the player saved and quit.
        const Leg* leg = nullptr;
    };
    /// The second member breaks ties, so that the result does not depend on addresses.
    using Waiting = std::tuple<int, std::int64_t, const Entry*>;

    void offer(const PlayState& state, const Arrival& arrival) {
        if (space_.store().contains(allowed_[arrival.node], state.bits | arrival.eagerItems)) {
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
            PlayState next{leg.last.end, entry.first.bits};
            const NodeIndex stepped = graph.enteredBy(leg.last);
            const NodeIndex end = leg.last.warps ? graph.standingOn(leg.last.end) : stepped;
            if (space_.bits().follow(leg.lastFrom, leg.last, next.bits)) {
                offer(next, {entry.second.steps + leg.steps, end, entry.second.eagerItems | leg.eagerItems,
                             &entry, &leg});
            }
        }
        if (mayQuit_) {
            ++work_;
            offer({graph.startCell(), entry.first.bits & ~space_.bits().resetByQuitting()},
                  {entry.second.steps, graph.start(), entry.second.eagerItems, &entry});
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

    Play playTo(const Entry& last, bool isShortest) {
        std::vector<const Entry*> entries;
        for (const Entry* entry = &last; entry->second.from != nullptr; entry = entry->second.from) {
            entries.push_back(entry);
        }
        std::ranges::reverse(entries);
        Play play{{}, isShortest};
        for (const Entry* entry : entries) {
            if (const Arrival& arrival = entry->second; arrival.leg != nullptr) {
                std::ranges::copy(legs_.stepsOf(arrival.from->first, *arrival.leg),
                                  std::back_inserter(play.steps));
            } else {
                play.quits.push_back(play.steps.size());
            }
        }
        return play;
    }

    const StateSpace& space_;
    const States& targets_;
    const States& allowed_;
    bool mayQuit_;
    Legs legs_;
    std::unordered_map<PlayState, Arrival, PlayStateHash> arrivals_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
    std::int64_t work_ = 0;
};

} // namespace

std::optional<Play> shortestPlay(const StateSpace& space, const States& targets, const States& allowed,
                                 Returns returns, std::int64_t budget, const Progress& progress) {
    return PlaySearch(space, targets, allowed, returns).run(false, budget, progress);
}

std::optional<Play> greedyPlay(const StateSpace& space, const States& targets, const States& allowed,
                               Returns returns, std::int64_t budget, const Progress& progress) {
    return PlaySearch(space, targets, allowed, returns).run(true, budget, progress);
}

} // namespace mapkiln
