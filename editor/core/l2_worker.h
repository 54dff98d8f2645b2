#pragma once

#include "bake/baker/baker.h"
#include "bake/base/job.h"

namespace mapkiln {

/// Bakes a baker's deferred L2 (routes between screens) in the background. Only its owner's thread touches
/// the baker.
class L2Worker {
public:
    using Bake = std::function<std::shared_ptr<const WorldTable>(const std::shared_ptr<const EdgeGraph>&,
                                                                 const Progress&)>;

    L2Worker();
    void setBake(Bake bake) { bake_ = std::move(bake); }

    /// Never blocks. Passes a finished table to the baker, cancels a stale job, or starts a job for the
    /// missing table. Returns whether the baker accepted a table, or the job failed.
    bool poll(Baker& baker);
    int percent() const { return job_ && graph_ ? job_->percent() : 0; }
    /// Why the table that the baker awaits could not be baked. The same graph is not tried again.
    std::optional<std::string> failure(const Baker& baker) const;

private:
    struct Result {
        std::shared_ptr<const WorldTable> l2;
        Rebuild::Duration took;
    };

    void start();

    Bake bake_;
    /// What the job is baking, or failed to bake. Null once the job has been cancelled.
    std::shared_ptr<const EdgeGraph> graph_;
    std::optional<Job<Result>> job_;
    std::optional<std::string> failure_;
};

} // namespace mapkiln
