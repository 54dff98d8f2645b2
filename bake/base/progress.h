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
        if (length_ > 0) {
            state_->fraction = start_ + length_ * fraction;
        }
        throwIfCancelled();
    }

    /// For a step of the task, whose own fractions from 0 to 1 then cover this range.
    Progress part(double from, double to) const {
        Progress step = *this;
        step.start_ = start_ + length_ * from;
        step.length_ = length_ * (to - from);
        return step;
    }

    /// For a step whose share of the task is unknown. It can be cancelled, and its reports are ignored.
    Progress cancellationOnly() const { return part(0, 0); }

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
    double start_ = 0;
    double length_ = 1;
};

} // namespace mapkiln
