#pragma once

#include "bake/map/entities.h"

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace mapkiln {

/// An import option as the command line takes it, without the dashes: {"layer", "Walls"}.
using OptionText = std::pair<std::string, std::string>;

struct Given;

/// Where a linked map's walls come from. Paths are relative to the map's folder.
struct Link {
    struct Source {
        /// A file, a folder, or a pattern of paths. After "!" it is a pattern of files to leave out.
        std::string file;
        /// Where its north-west cell goes. By default, beside the source before it.
        std::optional<Cell> at = {};

        bool operator==(const Source&) const = default;
    };

    std::vector<Source> sources;
    /// Files whose walls are laid over the first source's.
    std::vector<std::string> with = {};
    std::vector<OptionText> options = {};
    /// Whether the sources' size chose the profile, and the user did not. With no profile among the options,
    /// the size still chooses.
    bool isProfileGuessed = false;
    /// Null until the sources have been read. The link's file holds only what differs from this.
    std::shared_ptr<const Given> given = {};
    /// The entities that the file lists though the sources agree. They stay listed, in case the sources
    /// change.
    std::set<EntityId> pinned = {};
    /// CSV files that list further warps.
    std::vector<std::string> warpTables = {};

    bool hasSameGiven(const Link& other) const;
    bool operator==(const Link& other) const;
};

} // namespace mapkiln
