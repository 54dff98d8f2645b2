#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace mapkiln {

/// Thrown to unwind a long task that has been cancelled.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Progress reporting and cancellation for a long task. Copies share their state, and are thread-safe.
class Progress {
public:
    /// `fraction` is from 0 to 1. Throws `Cancelled` once `cancel` has been called.
    void report(double fraction) const {
        state_->fraction = fraction;
        throwIfCancelled();
    }

    void throwIfCancelled() const {
        if (state_->isCancelled) {
            throw Cancelled();
        }
    }

    int percent() const { return static_cast<int>(100 * state_->fraction); }
    void cancel() const { state_->isCancelled = true; }

private:
    struct State {
        std::atomic<double> fraction = 0;
        std::atomic<bool> isCancelled = false;
    };

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace mapkiln
