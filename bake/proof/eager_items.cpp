#include "bake/proof/eager_items.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

/// What is set for anyone who has entered the node.
Bits bitsShownAt(NodeIndex node, const StateBits& bits) {
    const StateBits::Entry& entry = bits.entryOf(node);
    Bits shown = entry.takes;
    if (entry.opens) {
        shown[*entry.opens] = true;
    } else if (entry.needs) {
        shown |= bits.stockOf(*entry.needs).gains;
    }
    return shown;
}

/// For each node, the bits that every way there sets: a forward data-flow analysis.
std::vector<Bits> certainBits(const RegionGraph& graph, const StateBits& bits) {
    std::vector<std::optional<Bits>> found(graph.count());
    found[graph.start()] = bitsShownAt(graph.start(), bits);
    std::vector<Bits> certain(graph.count());
    for (std::vector<NodeIndex> stack{graph.start()}; !stack.empty();) {
        const NodeIndex from = stack.back();
        stack.pop_back();
        certain[from] = *found[from];
        for (const NodeIndex to : graph[from].next) {
            const Bits byThisWay = certain[from] | bitsShownAt(to, bits);
            const Bits common = byThisWay & found[to].value_or(byThisWay);
            if (std::exchange(found[to], common) != common) {
                stack.push_back(to);
            }
        }
    }
    return certain;
}

/// Makes each node's bits include those of every node that it leads to.
void spreadBackward(const RegionGraph& graph, std::vector<Bits>& ofNode) {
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

/// Looks for ways back through plain nodes, past only the locks which are certain to be open by then.
class BacktrackSearch {
public:
    BacktrackSearch(const RegionGraph& graph, const StateBits& bits)
        : graph_(graph), bits_(bits), certain_(certainBits(graph, bits)), lastSearch_(graph.count()) {}

    bool canUndo(NodeIndex from, NodeIndex to) {
        return bits_.entryOf(from).isPlain && bits_.entryOf(to).isPlain &&
               (std::ranges::binary_search(graph_[to].next, from) ||
                hasFreeWay(to, from, certain_[from] | bitsShownAt(to, bits_)));
    }

    /// Whether a player who has been in `room`, and is later stopped by the lock, can return to `room` and
    /// come back to the lock.
    bool canFetch(NodeIndex room, NodeIndex lock) {
        return std::ranges::all_of(graph_[lock].previous, [&](NodeIndex before) {
            const Bits known = certain_[room] | certain_[before];
            return before == room || isOpen(lock, known) ||
                   (bits_.entryOf(before).isPlain && hasFreeWay(before, room, known) &&
                    hasFreeWay(room, before, known));
        });
    }

private:
    bool hasFreeWay(NodeIndex origin, NodeIndex end, const Bits& known) {
        ++search_;
        std::vector<NodeIndex> queue{origin};
        for (std::size_t head = 0; head < queue.size() && edgesLeft_ > 0; ++head) {
            for (const NodeIndex next : graph_[queue[head]].next) {
                --edgesLeft_;
                if (next == end) {
                    return true;
                }
                if (std::exchange(lastSearch_[next], search_) != search_ && bits_.entryOf(next).isPlain &&
                    isOpen(next, known)) {
                    queue.push_back(next);
                }
            }
        }
        return false;
    }

    bool isOpen(NodeIndex node, const Bits& known) const {
        const StateBits::Entry& entry = bits_.entryOf(node);
        return !entry.needs ||
               (entry.opens ? known[*entry.opens] : (known & bits_.stockOf(*entry.needs).gains).any());
    }

    const RegionGraph& graph_;
    const StateBits& bits_;
    std::vector<Bits> certain_;
    std::vector<int> lastSearch_;
    int search_ = 0;
    /// The search's budget. Once it is spent no way is found, which makes the proof slower but no less exact.
    int edgesLeft_ = 20'000'000;
};

/// For each node, the items whose locks may lie beyond a later step that cannot be undone.
std::vector<Bits> itemsAtRisk(const RegionGraph& graph, const StateBits& bits,
                              BacktrackSearch& backtracking) {
    const std::vector<NodeIndex> order = graph.depthFirstOrder();
    // Coming back in at the start is a step too, and a gate may by then bar the way that the player first
    // took.
    if (std::ranges::any_of(order, [&](NodeIndex node) { return !bits.entryOf(node).isPlain; }) &&
        (graph.rules().maySaveAndQuit() ||
         std::ranges::any_of(order, [&](NodeIndex node) { return graph.isWayOut(node); }))) {
        std::vector<Bits> everything(graph.count(), Bits().set());
        return everything;
    }
    std::vector<Bits> neededLater(graph.count());
    for (const NodeIndex node : order) {
        if (const std::optional<NameIndex> needs = bits.entryOf(node).needs) {
            neededLater[node] = bits.stockOf(*needs).gains;
        }
    }
    spreadBackward(graph, neededLater);

    std::vector<Bits> atRisk(graph.count());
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

std::vector<Bits> eagerItemsOf(const RegionGraph& graph, const StateBits& bits) {
    BacktrackSearch backtracking(graph, bits);
    const std::vector<Bits> atRisk = itemsAtRisk(graph, bits, backtracking);
    const std::vector<NodeIndex> order = graph.depthFirstOrder();
    std::vector<NodeIndex> locks = order;
    std::erase_if(locks, [&](NodeIndex node) { return !bits.entryOf(node).needs; });
    std::vector<Bits> eager(graph.count());
    for (const NodeIndex room : order) {
        for (const NodeIndex beside : graph[room].next) {
            const Bits& taken = bits.entryOf(beside).takes;
            const Bits takenAtRisk = taken & atRisk[room];
            const auto canFetchKeyFor = [&](NodeIndex lock) {
                return (takenAtRisk & bits.stockOf(*bits.entryOf(lock).needs).gains).none() ||
                       backtracking.canFetch(room, lock);
            };
            if (bits.entryOf(room).isPlain && bits.entryOf(beside).isPlain && !bits.entryOf(beside).needs &&
                std::ranges::binary_search(graph[beside].next, room) &&
                (takenAtRisk.none() || std::ranges::all_of(locks, canFetchKeyFor))) {
                eager[room] |= taken;
            }
        }
    }
    return eager;
}

} // namespace mapkiln
