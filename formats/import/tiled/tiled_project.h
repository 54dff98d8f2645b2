#pragma once

#include "formats/import/tiled/custom_types.h"

#include <filesystem>
#include <functional>
#include <map>
#include <vector>

namespace mapkiln {

/// Finds and reads the `.tiled-project` that a map belongs to. A map does not name its project.
class TiledProjects {
public:
    /// `read` reads a file and records it as a member of the source.
    TiledProjects(std::function<SourceFile(const std::filesystem::path&)> read, SourceInfo& source)
        : read_(std::move(read)), source_(source) {}

    /// The types of the nearest project, in the file's folder or above, whose `folders` hold the file; or
    /// else of the nearest project of all. Null if there is no project. Throws if a project is damaged.
    CustomTypes* typesFor(const std::filesystem::path& file);

private:
    struct Project {
        std::filesystem::path file;
        /// Canonical.
        std::vector<std::filesystem::path> folders = {};
        CustomTypes types = {};
    };

    /// `real` is the same folder's canonical path.
    std::vector<Project>& projectsIn(const std::filesystem::path& folder, const std::filesystem::path& real);
    Project readProject(const std::filesystem::path& path);
    CustomTypes* search(const std::filesystem::path& folder);

    std::function<SourceFile(const std::filesystem::path&)> read_;
    SourceInfo& source_;
    std::map<std::filesystem::path, std::vector<Project>> projectsByFolder_;
    std::map<std::filesystem::path, CustomTypes*> typesByFolder_;
};

} // namespace mapkiln
