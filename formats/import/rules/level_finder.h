#pragma once

#include "formats/import/levels/import.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace mapkiln {

/// Finds the level that a warp names. Each search returns the best matches, as indices into the packing, so
/// more than one means that the name is ambiguous. A map that is placed twice counts once.
class LevelFinder {
public:
    explicit LevelFinder(const SourceInfo& source) : source_(source) {}

    /// The level in this file, or else in one that differs only in its extension, as a map and its export do.
    std::vector<std::size_t> withFile(const std::filesystem::path& file);
    /// By its path from the level `from`; or else by its name or id; or else by its name without folder and
    /// extension. An empty name means `from`.
    std::vector<std::size_t> named(const std::string& name, std::size_t from);

private:
    const SourceInfo& source_;
    /// Canonical, and filled on first use.
    std::map<std::filesystem::path, std::size_t> levelOfFile_;
};

} // namespace mapkiln
