#pragma once

#include "bake/baker/baker.h"
#include "bake/base/job.h"

namespace mapkiln {

/// Makes a baker's deferred proof in the background. Only its owner's thread touches the baker.
class ProofWorker {
public:
    using Prove = std::function<Reach(const Map&, const Progress&)>;

    void setProve(Prove prove) { prove_ = std::move(prove); }

    /// Never blocks. Passes a finished proof to the baker, cancels a stale job, or starts a job for the
    /// missing proof. Returns whether the baker was given one, or the job failed.
    bool poll(Baker& baker);
    /// Why the proof that the baker awaits could not be made. The same map is not tried again.
    std::optional<std::string> failure(const Baker& baker) const;

private:
    bool isAwaitedBy(const Baker& baker) const;

    Prove prove_ = [](const Map& map, const Progress& progress) { return Reach(map, progress); };
    /// What the job is proving, or failed to prove. Null once the job has been cancelled.
    std::shared_ptr<const Map> map_;
    std::optional<Job<Reach>> job_;
    std::optional<std::string> failure_;
};

} // namespace mapkiln
