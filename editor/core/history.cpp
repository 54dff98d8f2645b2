#include "editor/core/history.h"

namespace mapkiln {

void History::push(Step step) {
    steps_.resize(position_++);
    steps_.push_back(std::move(step));
}

Patch History::patchTo(std::size_t position) const {
    assert(position <= steps_.size());
    Patch patch;
    for (std::size_t step = position_; step > position; --step) {
        patch = patch.then(steps_[step - 1].patch.reversed());
    }
    for (std::size_t step = position_; step < position; ++step) {
        patch = patch.then(steps_[step].patch);
    }
    return patch;
}

void History::carry(const PatchCarrier& carrier) {
    PatchCarrier forward = carrier;
    for (std::size_t step = position_; step < steps_.size(); ++step) {
        if (std::optional<Patch> carried = forward.carry(steps_[step].patch)) {
            steps_[step].patch = std::move(*carried);
        } else {
            steps_.resize(step);
        }
    }
    PatchCarrier backward = carrier;
    for (std::size_t step = position_; step > 0; --step) {
        const std::optional<Patch> carried = backward.carry(steps_[step - 1].patch.reversed());
        if (!carried) {
            steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(step));
            position_ -= step;
            return;
        }
        steps_[step - 1].patch = carried->reversed();
    }
}

void History::amendSettings(const std::function<void(Settings&)>& amend) {
    for (Step& step : steps_) {
        if (step.patch.settings) {
            amend(step.patch.settings->before);
            amend(step.patch.settings->after);
        }
    }
}

} // namespace mapkiln
