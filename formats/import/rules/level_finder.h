#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// Finds the level that a warp names. Each search returns the best matches, as indices into the packing, so
/// more than one means that the name is ambiguous. A map that is placed twice counts once.
class LevelFinder {
public:
    explicit LevelFinder(const SourceInfo& source);

    /// The level in this file, or else in one that differs only in its extension, as a map and its export do.
    std::vector<std::size_t> withFile(const std::filesystem::path& file);

    /// By its path from the folder; or else by its name or id; or else by its name without folder and
    /// extension. If any map's path ends in the name's folders, the level's must.
    const std::vector<std::size_t>& named(const std::string& name, const std::filesystem::path& folder);

    /// Whether the name is that of a map which the game has, and which is not among the levels.
    bool isLeftOut(const std::string& name, const std::filesystem::path& folder) const;

    /// The name of the level that is spelt most like this one, or nothing if none comes close.
    std::optional<std::string> likelyMeant(const std::string& name) const;

private:
    std::filesystem::path realPathOf(const std::filesystem::path& file);

    const SourceInfo& source_;
    std::map<std::string, std::size_t> byName_;
    std::map<std::string, std::vector<std::size_t>> byBareName_;
    std::set<std::string> folders_;
    std::map<std::filesystem::path, std::filesystem::path> realFolders_;
    /// By the real path without its extension. It is filled on first use.
    std::map<std::filesystem::path, std::map<std::filesystem::path, std::size_t>> byFile_;
    std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> answers_;
};

} // namespace mapkiln
