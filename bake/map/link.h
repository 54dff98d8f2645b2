#pragma once

#include "bake/map/entities.h"
#include "bake/map/tunables.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace mapkiln {

/// An import option as the command line takes it, without the dashes: {"layer", "Walls"}.
using OptionText = std::pair<std::string, std::string>;

/// Where a linked map's walls come from. Paths are relative to the map's folder.
struct Link {
    struct Source {
        std::string file;
        /// Where its north-west cell goes. By default, beside the source before it.
        std::optional<Cell> at = {};

        bool operator==(const Source&) const = default;
    };

    /// What the sources themselves give. The link's file holds only what differs from this.
    struct Given {
        Entities entities;
        Tunables tunables;
        int edgeCap = 0;

        bool operator==(const Given&) const = default;
    };

    std::vector<Source> sources;
    /// Files whose walls are laid over the first source's.
    std::vector<std::string> with = {};
    std::vector<OptionText> options = {};
    /// Whether the sources' size chose the profile, and the user did not. With no profile among the options,
    /// the size still chooses.
    bool isProfileGuessed = false;
    Given given = {};

    bool operator==(const Link&) const = default;
};

} // namespace mapkiln
