#include "editor/core/l2_worker.h"

namespace mapkiln {

bool L2Worker::poll(Baker& baker) {
    const std::shared_ptr<const EdgeGraph> awaited = baker.tables().awaitedGraph();
    if (job_) {
        if (graph_ != awaited) {
            graph_.reset();
            job_->cancel();
        }
        if (!job_->isDone()) {
            return false;
        }
        const Result result = graph_ ? job_->take() : Result{};
        job_.reset();
        if (result.l2) {
            return baker.adopt(result.l2, result.took);
        }
    }
    if (awaited) {
        graph_ = awaited;
        job_.emplace([awaited](const Progress& progress) {
            const auto began = std::chrono::steady_clock::now();
            // One core is left for painting.
            std::shared_ptr<const WorldTable> l2 =
                WorldTable::bake(awaited, {.threads = std::max(1, coreCount() - 1)}, progress);
            return Result{std::move(l2), std::chrono::steady_clock::now() - began};
        });
    }
    return false;
}

} // namespace mapkiln
