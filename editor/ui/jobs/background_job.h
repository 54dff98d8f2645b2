#pragma once

#include "bake/base/job.h"

#include <QTimer>

#include <list>

namespace mapkiln {

/// Runs one job at a time while the window stays usable. Its callbacks are called on the UI thread.
class BackgroundJob {
public:
    /// Runs on another thread, and returns what is then to be done on the UI thread.
    using Completion = std::function<void()>;
    using Work = std::function<Completion(const Progress&)>;

    explicit BackgroundJob(std::function<void(const QString& cause)> onFailure,
                           std::function<void(int percent)> onProgress = {});

    /// Cancels any job that is running. Work that ends within `patience` is completed before this returns,
    /// so that a quick result does not flicker.
    void start(Work work, std::chrono::milliseconds blockFor = {});
    /// Returns at once. The job's completion will not be called.
    void cancel();
    bool isRunning() const { return !running_.empty(); }
    /// Blocks until the job has ended, and completes it.
    void wait();

private:
    void poll();

    std::function<void(const QString&)> onFailure_;
    std::function<void(int)> onProgress_;
    /// At most one job. Jobs cannot be moved, so a list is used to splice them into `cancelled_`.
    std::list<Job<Completion>> running_;
    /// Kept until their threads have stopped.
    std::list<Job<Completion>> cancelled_;
    QTimer timer_;
};

} // namespace mapkiln
