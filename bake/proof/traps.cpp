#include "bake/proof/traps.h"

#include "bake/proof/player.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// The nodes from which a goal, or else a way out, can be reached with every lock open.
std::vector<bool> nodesWithEscape(const RegionGraph& graph, bool countsWaysOut) {
    std::vector<bool> escapes(graph.count());
    std::vector<NodeIndex> stack;
    for (NodeIndex node = 0; node < graph.count(); ++node) {
        if (graph.isGoal(node) || (countsWaysOut && graph.isWayOut(node))) {
            stack.push_back(node);
        }
    }
    while (!stack.empty()) {
        const NodeIndex node = stack.back();
        stack.pop_back();
        if (!escapes[node]) {
            escapes[node] = true;
            std::ranges::copy(graph[node].previous, std::back_inserter(stack));
        }
    }
    return escapes;
}

class TrapSeeker {
public:
    TrapSeeker(const RegionGraph& graph, std::vector<bool> escapes)
        : graph_(graph), rules_(graph.rules()), escapes_(std::move(escapes)),
          player_(graph.sharedRules(), nullptr, graph.startCell()),
          legOfCell_(graph.terrain().tiles().size()) {}

    std::optional<Play> run(const Progress& progress) && {
        constexpr std::size_t kMaxVisits = 50'000'000;
        for (std::size_t visited = 0; visited < kMaxVisits && !isTrap(player_.cell());
             visited += visits_.size()) {
            progress.throwIfCancelled();
            const std::optional<std::size_t> end = searchLeg();
            if (!end || !walkTo(*end)) {
                return std::nullopt;
            }
        }
        return isTrap(player_.cell()) ? std::optional(std::move(play_)) : std::nullopt;
    }

private:
    struct Visit {
        Cell cell;
        std::size_t from = 0;
        Step step = {};
    };

    bool isTrap(Cell cell) const { return !escapes_[graph_.standingOn(cell)]; }

    bool hasNewItem(Cell cell) const {
        return std::ranges::any_of(rules_.at(cell).items,
                                   [&](EntityIndex item) { return !player_.hasUsed(item); });
    }

    /// A breadth-first search that opens no lock on its way. It ends at a trap, or else at the nearest new
    /// item, or else at the nearest lock that the player can open.
    std::optional<std::size_t> searchLeg() {
        std::optional<std::size_t> item;
        std::optional<std::size_t> lock;
        visits_ = {{player_.cell()}};
        legOfCell_[player_.cell()] = ++leg_;
        for (std::size_t head = 0; head < visits_.size(); ++head) {
            const Cell cell = visits_[head].cell;
            if (isTrap(cell)) {
                return head;
            }
            item = !item && hasNewItem(cell) ? head : item;
            if (const auto unopened = rules_.passageAt(cell, EntityType::Lock);
                unopened && !player_.hasUsed(*unopened)) {
                lock = lock.value_or(head);
            } else {
                visitNeighbours(head);
            }
        }
        return item ? item : lock;
    }

    void visitNeighbours(std::size_t from) {
        rules_.forEachStep(visits_[from].cell, [&](Step step) {
            const std::optional<Move> move = rules_.move(graph_.terrain(), visits_[from].cell, step);
            if (move && legOfCell_[move->end] != leg_ && player_.mayEnter(visits_[from].cell, move->onto) &&
                !rules_.at(move->end).goal && !graph_.isWayOut(graph_.enteredBy(*move))) {
                legOfCell_[move->end] = leg_;
                visits_.push_back({move->end, from, step});
            }
        });
    }

    bool walkTo(std::size_t end) {
        std::vector<Step> steps;
        for (std::size_t visit = end; visit != 0; visit = visits_[visit].from) {
            steps.push_back(visits_[visit].step);
        }
        play_.steps.insert(play_.steps.end(), steps.rbegin(), steps.rend());
        return !steps.empty() && std::all_of(steps.rbegin(), steps.rend(), [&](Step step) {
            return player_.step(graph_.terrain(), step).has_value();
        });
    }

    const RegionGraph& graph_;
    const DungeonRules& rules_;
    std::vector<bool> escapes_;
    DungeonPlayer player_;
    Play play_{{}, false};
    std::vector<Visit> visits_;
    /// The last search that came to each cell.
    Grid<int> legOfCell_;
    int leg_ = 0;
};

} // namespace

std::optional<Play> playIntoTrap(const RegionGraph& graph, const Progress& progress) {
    std::vector<bool> escapes = nodesWithEscape(graph, true);
    const std::vector<NodeIndex> met = graph.depthFirstOrder();
    if (graph.rules().maySaveAndQuit() || !nodesWithEscape(graph, false)[graph.start()] ||
        std::ranges::all_of(met, [&](NodeIndex node) { return escapes[node]; })) {
        return std::nullopt;
    }
    return TrapSeeker(graph, std::move(escapes)).run(progress);
}

} // namespace mapkiln
