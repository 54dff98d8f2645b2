#include "editor/core/proof_worker.h"

namespace mapkiln {

namespace {

bool playsAlike(const Map& a, const Map& b) {
    return a.firstStart() == b.firstStart() && a.terrain == b.terrain && a.dungeon == b.dungeon;
}

} // namespace

bool ProofWorker::poll(Baker& baker) {
    if (job_) {
        if (map_ && !(baker.awaitsProof() && playsAlike(*map_, baker.map()))) {
            map_.reset();
            job_->cancel();
        }
        if (!job_->isDone()) {
            return false;
        }
        std::optional<Reach> reach = map_ ? std::optional(job_->take()) : std::nullopt;
        job_.reset();
        if (reach) {
            baker.adopt(std::move(*reach));
            return true;
        }
    }
    if (baker.awaitsProof()) {
        map_ = std::make_shared<const Map>(baker.map());
        job_.emplace([map = map_](const Progress& progress) { return Reach(*map, progress); });
    }
    return false;
}

} // namespace mapkiln
