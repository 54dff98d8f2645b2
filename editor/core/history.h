#pragma once

#include "bake/map/patch.h"
#include "bake/world/patch_carrier.h"

#include <functional>

namespace mapkiln {

/// The steps that can be undone and redone.
class History {
public:
    struct Step {
        std::string label;
        Patch patch;
    };

    /// Drops the steps that were undone.
    void push(Step step);
    /// The patch that takes the map to the state after `position` steps.
    Patch patchTo(std::size_t position) const;
    void moveTo(std::size_t position) { position_ = position; }
    /// Rewrites the steps for a new reading of the sources, so that each still changes the places that it
    /// did. `carrier` is at the map's present state. Steps beyond one that unlinks or reshapes the map are
    /// forgotten.
    void carry(const PatchCarrier& carrier);
    /// Rewrites all the settings that the steps hold, as when the map moves to another folder.
    void amendSettings(const std::function<void(Settings&)>& amend);

    std::span<const Step> steps() const { return steps_; }
    /// How many of the steps are in effect.
    std::size_t position() const { return position_; }

private:
    std::vector<Step> steps_;
    std::size_t position_ = 0;
};

} // namespace mapkiln
