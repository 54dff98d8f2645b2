#include "editor/core/history.h"

namespace mapkiln {

void History::push(Step step) {
    steps_.resize(position_++);
    steps_.push_back(std::move(step));
}

History::Move History::moveTo(std::size_t position) {
    assert(position <= steps_.size());
    Move move;
    while (position_ > position) {
        const Step& step = steps_[--position_];
        move = step.reshaping ? Move{&step.reshaping->first}
                              : Move{move.map, move.patch.then(step.patch.reversed())};
    }
    while (position_ < position) {
        const Step& step = steps_[position_++];
        move = step.reshaping ? Move{&step.reshaping->second} : Move{move.map, move.patch.then(step.patch)};
    }
    return move;
}

void History::amendSetups(const std::function<void(Setup&)>& amend) {
    for (Step& step : steps_) {
        if (step.patch.setup) {
            amend(step.patch.setup->before);
            amend(step.patch.setup->after);
        }
        if (step.reshaping) {
            amend(step.reshaping->first.setup);
            amend(step.reshaping->second.setup);
        }
    }
}

} // namespace mapkiln
