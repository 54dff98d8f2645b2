#pragma once

#include "bake/base/progress.h"

#include <chrono>
#include <functional>
#include <future>

namespace mapkiln {

/// Runs a long task on its own thread. The editor and the command line run all long tasks this way. The task
/// should own its inputs.
template <typename Result>
class Job {
public:
    explicit Job(std::function<Result(const Progress&)> work)
        : result_(std::async(std::launch::async, std::move(work), progress_)) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    /// Cancels the work, and waits for it to stop.
    ~Job() { cancel(); }

    int percent() const { return progress_.percent(); }
    void cancel() const { progress_.cancel(); }

    /// Returns whether the work has ended.
    bool waitFor(std::chrono::milliseconds timeout) const {
        return result_.wait_for(timeout) == std::future_status::ready;
    }
    bool isDone() const { return waitFor({}); }
    /// Waits for the result, or throws what the work threw, which may be `Cancelled`. Call it once.
    Result take() { return result_.get(); }

private:
    Progress progress_;
    std::future<Result> result_;
};

} // namespace mapkiln
