#pragma once

#include "bake/base/job.h"
#include "bake/derived/baker.h"

namespace mapkiln {

/// Bakes, as a job, the L2 that a baker has deferred. Only its owner's thread touches the baker.
class L2Worker {
public:
    /// Never waits. Hands over a finished table, cancels one that edits have made stale, or starts the one
    /// that the baker lacks. Returns whether the baker took one.
    bool poll(Baker& baker);
    int percent() const { return job_ && graph_ ? job_->percent() : 0; }

private:
    struct Result {
        std::shared_ptr<const WorldTable> l2;
        Rebuild::Duration took;
    };

    /// What the job is baking. Null once it has been cancelled.
    std::shared_ptr<const EdgeGraph> graph_;
    std::optional<Job<Result>> job_;
};

} // namespace mapkiln
