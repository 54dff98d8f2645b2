#include "editor/core/history.h"

namespace mapkiln {

void History::push(Step step) {
    steps_.resize(position_++);
    steps_.push_back(std::move(step));
}

Patch History::moveTo(std::size_t position) {
    assert(position <= steps_.size());
    Patch patch;
    while (position_ > position) {
        patch = patch.then(steps_[--position_].patch.reversed());
    }
    while (position_ < position) {
        patch = patch.then(steps_[position_++].patch);
    }
    return patch;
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
