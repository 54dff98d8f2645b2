#include "editor/ui/jobs/background_job.h"

namespace mapkiln {

BackgroundJob::BackgroundJob(std::function<void(const QString& cause)> onFailure,
                             std::function<void(int percent)> onProgress)
    : onFailure_(std::move(onFailure)), onProgress_(std::move(onProgress)) {
    timer_.setInterval(25);
    QObject::connect(&timer_, &QTimer::timeout, [this] { poll(); });
}

void BackgroundJob::start(Work work, std::chrono::milliseconds blockFor) {
    cancel();
    timer_.start();
    if (running_.emplace_back(std::move(work)).waitFor(blockFor)) {
        poll();
    }
}

void BackgroundJob::cancel() {
    if (isRunning()) {
        running_.front().cancel();
        cancelled_.splice(cancelled_.end(), running_);
    }
}

void BackgroundJob::wait() {
    while (isRunning()) {
        running_.front().waitFor(timer_.intervalAsDuration());
        poll();
    }
}

void BackgroundJob::poll() {
    cancelled_.remove_if([](const Job<Completion>& job) { return job.isDone(); });
    if (!isRunning()) {
        if (cancelled_.empty()) {
            timer_.stop();
        }
    } else if (running_.front().isDone()) {
        Completion completion;
        try {
            completion = running_.front().take();
        } catch (const std::exception& error) {
            completion = [this, cause = QString::fromUtf8(error.what())] { onFailure_(cause); };
        }
        running_.clear();
        if (completion) {
            completion();
        }
    } else if (onProgress_) {
        onProgress_(running_.front().percent());
    }
}

} // namespace mapkiln
