#include "editor/core/l2_worker.h"

namespace mapkiln {

void L2Worker::begin(std::shared_ptr<const EdgeGraph> graph) {
    graph_ = std::move(graph);
    progress_.percent = 0;
    progress_.isAbandoned = false;
    result_ = std::async(std::launch::async, [this] {
        const auto began = std::chrono::steady_clock::now();
        // One core is left for painting.
        const Machine machine{.threads = std::max(1, coreCount() - 1)};
        std::shared_ptr<const WorldTable> l2 = WorldTable::bake(graph_, machine, progress_);
        return Result{std::move(l2), std::chrono::steady_clock::now() - began};
    });
}

bool L2Worker::tend(Baker& baker) {
    std::shared_ptr<const EdgeGraph> awaited = baker.tables().awaitedGraph();
    if (result_.valid()) {
        if (graph_ != awaited) {
            progress_.isAbandoned = true;
        }
        if (result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return false;
        }
        progress_.percent = 0;
        if (const Result result = result_.get(); result.l2 && baker.adopt(result.l2, result.took)) {
            return true;
        }
    }
    if (awaited) {
        begin(std::move(awaited));
    }
    return false;
}

bool L2Worker::finish(Baker& baker) {
    while (baker.tables().awaitedGraph()) {
        if (tend(baker)) {
            return true;
        }
        result_.wait();
    }
    return false;
}

} // namespace mapkiln
