#include "editor/core/proof_worker.h"

#include "editor/core/exception_text.h"

namespace mapkiln {

namespace {

bool playsAlike(const Map& a, const Map& b) {
    return a.firstStart() == b.firstStart() && a.terrain == b.terrain &&
           named(a.entities) == named(b.entities);
}

} // namespace

bool ProofWorker::isAwaitedBy(const Baker& baker) const {
    return map_ && baker.awaitsProof() && playsAlike(*map_, baker.map());
}

std::optional<std::string> ProofWorker::failure(const Baker& baker) const {
    return failure_ && isAwaitedBy(baker) ? failure_ : std::nullopt;
}

bool ProofWorker::poll(Baker& baker) {
    if (!isAwaitedBy(baker)) {
        map_.reset();
        failure_.reset();
    }
    if (job_ && !map_) {
        job_->cancel();
    }
    if (failure_ || (job_ && !job_->isDone())) {
        return false;
    }
    std::optional<Reach> reach;
    try {
        if (job_ && map_) {
            reach = job_->take();
        }
        job_.reset();
        if (!reach && baker.awaitsProof()) {
            map_ = std::make_shared<const Map>(baker.map());
            job_.emplace(
                [prove = prove_, map = map_](const Progress& progress) { return prove(*map, progress); });
        }
    } catch (const std::exception& error) {
        job_.reset();
        failure_ = causeOf(error);
        baker.dropStandInProof();
        return true;
    }
    if (!reach) {
        return false;
    }
    baker.adopt(std::move(*reach));
    return true;
}

} // namespace mapkiln
