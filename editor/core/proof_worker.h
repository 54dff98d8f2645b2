#pragma once

#include "bake/baker/baker.h"
#include "bake/base/job.h"

namespace mapkiln {

/// Makes a baker's deferred proof in the background. Only its owner's thread touches the baker.
class ProofWorker {
public:
    /// Never blocks. Passes a finished proof to the baker, cancels a stale job, or starts a job for the
    /// missing proof. Returns whether the baker was given one.
    bool poll(Baker& baker);

private:
    /// What the job is proving. Null once it has been cancelled.
    std::shared_ptr<const Map> map_;
    std::optional<Job<Reach>> job_;
};

} // namespace mapkiln
