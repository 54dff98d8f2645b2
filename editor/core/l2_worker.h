#pragma once

#include "bake/baker/baker.h"
#include "bake/base/job.h"

namespace mapkiln {

/// Bakes a baker's deferred L2 (routes between screens) in the background. Only its owner's thread touches
/// the baker.
class L2Worker {
public:
    /// Never blocks. Passes a finished table to the baker, cancels a stale job, or starts a job for the
    /// missing table. Returns whether the baker accepted a table.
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
