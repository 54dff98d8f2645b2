#pragma once

#include <filesystem>
#include <string>

namespace mapkiln {

/// Rewrites a path relative to `fromFolder` as one relative to `toFolder`. An empty folder means the working
/// directory.
std::string rebased(const std::string& path, const std::filesystem::path& fromFolder,
                    const std::filesystem::path& toFolder);

} // namespace mapkiln
