#include "bake/proof/tour.h"

#include <algorithm>

namespace mapkiln {

Tour::Tour(const RegionGraph& graph) : stopsOf_(graph.count()) {
    std::vector<std::optional<NodeIndex>> parents(graph.count());
    std::vector<NodeIndex> path;
    const auto stop = [&] {
        stopsOf_[path.back()].push_back(static_cast<int>(stops_.size()));
        stops_.push_back(path.back());
    };
    const auto goBackTo = [&](NodeIndex ancestor) {
        while (path.back() != ancestor) {
            path.pop_back();
            stop();
        }
    };
    for (const NodeIndex node : graph.depthFirstOrder()) {
        if (!path.empty()) {
            goBackTo(*parents[node]);
        }
        path.push_back(node);
        stop();
        for (const NodeIndex next : graph[node].next) {
            parents[next] = parents[next].value_or(node);
        }
    }
    goBackTo(graph.start());
}

TourWorklist::TourWorklist(const Tour& tour, Direction direction) : tour_(tour), direction_(direction) {}

void TourWorklist::add(NodeIndex node) {
    const std::vector<int>& stops = tour_.stopsOf_[node];
    if (stops.empty()) {
        return;
    }
    if (direction_ == Direction::Forward) {
        const auto later = std::ranges::upper_bound(stops, stop_);
        waiting_.insert(later == stops.end() ? stops.front() : *later);
    } else {
        const auto notEarlier = std::ranges::lower_bound(stops, stop_);
        waiting_.insert(notEarlier == stops.begin() ? stops.back() : *std::prev(notEarlier));
    }
}

std::optional<NodeIndex> TourWorklist::next() {
    if (waiting_.empty()) {
        return std::nullopt;
    }
    if (direction_ == Direction::Forward) {
        const auto later = waiting_.upper_bound(stop_);
        stop_ = later == waiting_.end() ? *waiting_.begin() : *later;
    } else {
        const auto notEarlier = waiting_.lower_bound(stop_);
        stop_ = notEarlier == waiting_.begin() ? *waiting_.rbegin() : *std::prev(notEarlier);
    }
    waiting_.erase(stop_);
    return tour_.stops_[stop_];
}

} // namespace mapkiln
