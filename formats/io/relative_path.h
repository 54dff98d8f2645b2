#pragma once

#include <filesystem>
#include <string>

namespace mapkiln {

/// The absolute path with symbolic links followed, as far as its folders exist and can be read.
std::filesystem::path realPath(const std::filesystem::path& path);

/// The file that a path in a map names, from the map's folder. `..` leads out of the real folder, even where
/// that was reached through a symbolic link.
std::filesystem::path resolved(const std::string& path, const std::filesystem::path& folder);

/// Rewrites a path relative to `fromFolder` as one relative to `toFolder`. An empty folder means the working
/// directory.
std::string rebased(const std::string& path, const std::filesystem::path& fromFolder,
                    const std::filesystem::path& toFolder);

} // namespace mapkiln
