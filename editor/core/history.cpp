#include "editor/core/history.h"

namespace mapkiln {

void History::push(Step step) {
    steps_.resize(position_++);
    steps_.push_back(std::move(step));
}

Patch History::moveTo(std::size_t position) {
    assert(position <= steps_.size());
    Patch whole;
    while (position_ > position) {
        whole = whole.then(steps_[--position_].patch.reversed());
    }
    while (position_ < position) {
        whole = whole.then(steps_[position_++].patch);
    }
    return whole;
}

} // namespace mapkiln
