#pragma once

#include "formats/baked/emitter.h"
#include "formats/import/levels/import.h"

#include <map>

namespace mapkiln {

using Paths = std::vector<std::filesystem::path>;

/// The files and folders whose changes make a bake stale. A folder stands for the files that may appear in
/// it: the maps of a pattern, or a texture that was missing.
Paths prerequisitesOf(const BakeOutput& output, const std::filesystem::path& folder,
                      const std::filesystem::path& map, const SourceInfo& source);

/// Rules that Make, Ninja and CMake all read alike.
///
/// Make, Ninja and CMake agree only on how to escape a space. So a prerequisite with other punctuation in its
/// path is named by a symbolic link, which all three follow. On Windows it is escaped, with a note.
struct Depfile {
    /// Throws a `FileError` for a target whose name no rule can hold.
    Depfile(const std::filesystem::path& path, const Paths& targets, const Paths& prerequisites);

    std::string rules;
    std::filesystem::path linkFolder;
    /// What each link points to.
    std::map<std::filesystem::path, std::filesystem::path> links;
    std::vector<FileNote> notes;
};

} // namespace mapkiln
