#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// One file that a link's sources stand for.
struct ListedSource {
    /// From the link's folder.
    std::string file;
    std::optional<Cell> at = {};
    /// Whether a folder or a pattern found it.
    bool isFound = false;
};

/// Whether a source, named from this folder, is a folder or a pattern rather than one file.
bool standsForMany(const std::string& source, const std::filesystem::path& folder);

/// Expands folders and patterns into their maps, in the order of their paths. A folder stands for the Tiled
/// maps and worlds and the LDtk projects in it and below it. In a pattern, * and ? match within a name and **
/// matches any folders. Records in `info` each folder that was listed. Throws if a folder or pattern has no
/// map.
std::vector<ListedSource> listSources(std::span<const Link::Source> sources,
                                      const std::filesystem::path& link, SourceInfo& info);

} // namespace mapkiln
