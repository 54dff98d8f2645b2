#include "bake/proof/eager_items.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

/// What is set for anyone who has entered the node.
Flags flagsShownAt(NodeIndex node, const InventoryFlags& flags) {
    const InventoryFlags::Entry& entry = flags.entryOf(node);
    Flags shown = entry.takes;
    if (entry.opens) {
        shown[*entry.opens] = true;
    } else if (entry.needs) {
        shown |= flags.stockOf(*entry.needs).gains;
    }
    return shown;
}

/// For each node, the flags that every way there sets: a forward data-flow analysis.
std::vector<Flags> certainFlags(const RegionGraph& graph, const InventoryFlags& flags) {
    std::vector<std::optional<Flags>> found(graph.count());
    found[graph.start()] = flagsShownAt(graph.start(), flags);
    std::vector<Flags> certain(graph.count());
    for (std::vector<NodeIndex> stack{graph.start()}; !stack.empty();) {
        const NodeIndex from = stack.back();
        stack.pop_back();
        certain[from] = *found[from];
        for (const NodeIndex to : graph[from].next) {
            const Flags byThisWay = certain[from] | flagsShownAt(to, flags);
            const Flags common = byThisWay & found[to].value_or(byThisWay);
            if (std::exchange(found[to], common) != common) {
                stack.push_back(to);
            }
        }
    }
    return certain;
}

/// Makes each node's flags include those of every node that it leads to.
void spreadBackward(const RegionGraph& graph, std::vector<Flags>& ofNode) {
    for (std::vector<NodeIndex> stack = graph.depthFirstOrder(); !stack.empty();) {
        const NodeIndex to = stack.back();
        stack.pop_back();
        for (const NodeIndex from : graph[to].previous) {
            if ((ofNode[to] & ~ofNode[from]).any()) {
                ofNode[from] |= ofNode[to];
                stack.push_back(from);
            }
        }
    }
}

/// Looks for ways back that pass only the locks which are certain to be open by then.
class BacktrackSearch {
public:
    BacktrackSearch(const RegionGraph& graph, const InventoryFlags& flags)
        : graph_(graph), flags_(flags), certain_(certainFlags(graph, flags)), lastSearch_(graph.count()) {}

    bool canUndo(NodeIndex from, NodeIndex to) {
        return std::ranges::binary_search(graph_[to].next, from) ||
               hasFreeWay(to, from, certain_[from] | flagsShownAt(to, flags_));
    }

    /// Whether a player who has been in `room`, and is later stopped by the lock, can return to `room` and
    /// come back to the lock.
    bool canFetch(NodeIndex room, NodeIndex lock) {
        return std::ranges::all_of(graph_[lock].previous, [&](NodeIndex before) {
            const Flags known = certain_[room] | certain_[before];
            return before == room || isFree(lock, known) ||
                   (hasFreeWay(before, room, known) && hasFreeWay(room, before, known));
        });
    }

private:
    bool hasFreeWay(NodeIndex origin, NodeIndex end, const Flags& known) {
        ++search_;
        std::vector<NodeIndex> queue{origin};
        for (std::size_t head = 0; head < queue.size() && edgesLeft_ > 0; ++head) {
            for (const NodeIndex next : graph_[queue[head]].next) {
                --edgesLeft_;
                if (next == end) {
                    return true;
                }
                if (std::exchange(lastSearch_[next], search_) != search_ && isFree(next, known)) {
                    queue.push_back(next);
                }
            }
        }
        return false;
    }

    bool isFree(NodeIndex node, const Flags& known) const {
        const InventoryFlags::Entry& entry = flags_.entryOf(node);
        return !entry.needs ||
               (entry.opens ? known[*entry.opens] : (known & flags_.stockOf(*entry.needs).gains).any());
    }

    const RegionGraph& graph_;
    const InventoryFlags& flags_;
    std::vector<Flags> certain_;
    std::vector<int> lastSearch_;
    int search_ = 0;
    /// The search's budget. Once it is spent no way is found, which makes the proof slower but no less exact.
    int edgesLeft_ = 20'000'000;
};

/// For each node, the items whose locks may lie beyond a later step that cannot be undone.
std::vector<Flags> itemsAtRisk(const RegionGraph& graph, const InventoryFlags& flags,
                               BacktrackSearch& backtracking) {
    const std::vector<NodeIndex> order = graph.depthFirstOrder();
    std::vector<Flags> neededLater(graph.count());
    for (const NodeIndex node : order) {
        if (const std::optional<ItemIndex> needs = flags.entryOf(node).needs) {
            neededLater[node] = flags.stockOf(*needs).gains;
        }
    }
    spreadBackward(graph, neededLater);

    std::vector<Flags> atRisk(graph.count());
    for (const NodeIndex from : order) {
        for (const NodeIndex to : graph[from].next) {
            if (neededLater[to].any() && !backtracking.canUndo(from, to)) {
                atRisk[from] |= neededLater[to];
            }
        }
    }
    spreadBackward(graph, atRisk);
    return atRisk;
}

} // namespace

std::vector<Flags> eagerItemsOf(const RegionGraph& graph, const InventoryFlags& flags) {
    BacktrackSearch backtracking(graph, flags);
    const std::vector<Flags> atRisk = itemsAtRisk(graph, flags, backtracking);
    const std::vector<NodeIndex> order = graph.depthFirstOrder();
    std::vector<NodeIndex> locks = order;
    std::erase_if(locks, [&](NodeIndex node) { return !flags.entryOf(node).needs; });
    std::vector<Flags> eager(graph.count());
    for (const NodeIndex room : order) {
        for (const NodeIndex beside : graph[room].next) {
            const Flags& taken = flags.entryOf(beside).takes;
            const Flags takenAtRisk = taken & atRisk[room];
            const auto canFetchKeyFor = [&](NodeIndex lock) {
                return (takenAtRisk & flags.stockOf(*flags.entryOf(lock).needs).gains).none() ||
                       backtracking.canFetch(room, lock);
            };
            if (!flags.entryOf(beside).needs && std::ranges::binary_search(graph[beside].next, room) &&
                (takenAtRisk.none() || std::ranges::all_of(locks, canFetchKeyFor))) {
                eager[room] |= taken;
            }
        }
    }
    return eager;
}

} // namespace mapkiln
