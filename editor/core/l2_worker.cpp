#include "editor/core/l2_worker.h"

#include "editor/core/exception_text.h"

namespace mapkiln {

L2Worker::L2Worker()
    : bake_([](const std::shared_ptr<const EdgeGraph>& graph, const Progress& progress) {
          // One core is left for painting.
          return WorldTable::bake(graph, {.threads = std::max(1, coreCount() - 1)}, progress);
      }) {}

std::optional<std::string> L2Worker::failure(const Baker& baker) const {
    return graph_ && graph_ == baker.tables().awaitedGraph() ? failure_ : std::nullopt;
}

void L2Worker::start() {
    job_.emplace([bake = bake_, graph = graph_](const Progress& progress) {
        const auto began = std::chrono::steady_clock::now();
        std::shared_ptr<const WorldTable> l2 = bake(graph, progress);
        return Result{std::move(l2), std::chrono::steady_clock::now() - began};
    });
}

bool L2Worker::poll(Baker& baker) {
    const std::shared_ptr<const EdgeGraph> awaited = baker.tables().awaitedGraph();
    if (graph_ != awaited) {
        graph_.reset();
        failure_.reset();
    }
    if (job_ && !graph_) {
        job_->cancel();
    }
    if (failure_ || (job_ && !job_->isDone())) {
        return false;
    }
    Result result{};
    try {
        if (job_ && graph_) {
            result = job_->take();
        }
        job_.reset();
        if (!result.l2 && awaited) {
            graph_ = awaited;
            start();
        }
    } catch (const std::exception& error) {
        job_.reset();
        failure_ = causeOf(error);
        return true;
    }
    return result.l2 && baker.adopt(result.l2, result.took);
}

} // namespace mapkiln
