#pragma once

#include "bake/derived/baker.h"

#include <future>

namespace mapkiln {

/// Bakes on another thread the L2 that a baker has deferred. Only its owner's thread touches the baker.
class L2Worker {
public:
    L2Worker() = default;
    L2Worker(const L2Worker&) = delete;
    L2Worker& operator=(const L2Worker&) = delete;
    ~L2Worker() { progress_.isAbandoned = true; }

    /// Never waits. Hands over a finished table, gives up one that edits have overtaken, or begins the one
    /// that is awaited. Tells whether the baker took one.
    bool tend(Baker& baker);
    /// The same, but waits until the baker lacks nothing.
    bool finish(Baker& baker);

    int percent() const { return progress_.isAbandoned ? 0 : progress_.percent.load(); }

private:
    struct Result {
        std::shared_ptr<const WorldTable> l2;
        Rebuild::Duration took;
    };

    void begin(std::shared_ptr<const EdgeGraph> graph);

    std::shared_ptr<const EdgeGraph> graph_;
    Progress progress_;
    /// Last, so that the thread is joined before what it uses goes.
    std::future<Result> result_;
};

} // namespace mapkiln
