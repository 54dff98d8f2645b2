#pragma once

#include "bake/map/patch.h"

#include <functional>
#include <memory>

namespace mapkiln {

/// The steps that can be undone and redone.
class History {
public:
    struct Step {
        std::string label;
        Patch patch;
        /// The map before and after, in place of a patch, where its shape changes.
        std::shared_ptr<std::pair<Map, Map>> reshaping = {};
    };

    /// Drops the steps that were undone.
    void push(Step step);
    /// How to get to another state: take the map, if there is one, and then apply the patch.
    struct Move {
        const Map* map = nullptr;
        Patch patch = {};
    };

    /// Moves to the state after so many steps.
    Move moveTo(std::size_t position);

    /// Rewrites every setup that the steps hold, as when the map moves to another folder.
    void amendSetups(const std::function<void(Setup&)>& amend);

    std::span<const Step> steps() const { return steps_; }
    /// How many of the steps are in effect.
    std::size_t position() const { return position_; }

private:
    std::vector<Step> steps_;
    std::size_t position_ = 0;
};

} // namespace mapkiln
