#include "formats/import/tiled/tiled_project.h"

#include "formats/io/file_tree.h"
#include "formats/io/relative_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

std::filesystem::path realFolder(const std::filesystem::path& folder) {
    return fileTree().kindOf(folder / ".") == FileKind::Folder ? realPath(folder / ".") : "";
}

bool isInsideFolder(const std::filesystem::path& inner, const std::filesystem::path& outer) {
    return !outer.empty() && std::ranges::mismatch(outer, inner).in1 == outer.end();
}

} // namespace

TiledProjects::Project TiledProjects::readProject(const std::filesystem::path& path) {
    const TiledNode root = TiledNode::parseJson(read_(path));
    Project project{path};
    for (const TiledNode& folder : root.children("", "folders", kMemberLimit)) {
        project.folders.push_back(realFolder(path.parent_path() / pathFromUtf8(folder.json()->string())));
    }
    if (const std::string name = root.text("objectTypesFile").value_or(""); !name.empty()) {
        // Tiled names the file before it has anything to write there.
        if (fileTree().kindOf(root.beside(name)) != FileKind::Absent) {
            project.types.addObjectTypes(read_(root.beside(name)));
        } else {
            source_.note(fmt::format("{} is missing, so objects lack the defaults of their types",
                                     toUtf8(root.beside(name))));
        }
    }
    project.types.addProject(root);
    return project;
}

std::vector<TiledProjects::Project>& TiledProjects::projectsIn(const std::filesystem::path& folder,
                                                               const std::filesystem::path& real) {
    const auto [known, isNew] = projectsByFolder_.try_emplace(real);
    if (!isNew) {
        return known->second;
    }
    std::set<std::filesystem::path> names;
    std::error_code unreadable;
    for (const FolderEntry& entry : fileTree().entriesOf(real, unreadable)) {
        // macOS leaves files named ._NAME beside the real ones in archives.
        if (entry.name.extension() == ".tiled-project" && !toUtf8(entry.name).starts_with("._")) {
            names.insert(entry.name);
        }
    }
    for (const std::filesystem::path& name : names) {
        known->second.push_back(readProject(folder / name));
    }
    return known->second;
}

CustomTypes* TiledProjects::search(const std::filesystem::path& folder) {
    const std::filesystem::path start = realFolder(folder);
    const auto holdsMap = [&](const Project& project) {
        return std::ranges::any_of(project.folders,
                                   [&](const auto& own) { return isInsideFolder(start, own); });
    };
    Project* nearest = nullptr;
    std::string steps;
    for (std::filesystem::path real = start; !real.empty(); steps += steps.empty() ? ".." : "/..") {
        std::vector<Project>& projects = projectsIn(steps.empty() ? folder : resolved(steps, folder), real);
        if (const auto owner = std::ranges::find_if(projects, holdsMap); owner != projects.end()) {
            if (std::ranges::count_if(projects, holdsMap) > 1) {
                source_.note(fmt::format("several Tiled projects hold this map; classes are taken from {}",
                                         toUtf8(owner->file)));
            }
            return &owner->types;
        }
        nearest = nearest == nullptr && !projects.empty() ? &projects.front() : nearest;
        real = real.has_relative_path() ? real.parent_path() : "";
    }
    if (nearest == nullptr) {
        return nullptr;
    }
    source_.note(fmt::format(
        "classes are taken from {}, the nearest Tiled project, though its folders do not hold this map",
        toUtf8(nearest->file)));
    return &nearest->types;
}

CustomTypes* TiledProjects::typesFor(const std::filesystem::path& file) {
    const auto [known, isNew] = typesByFolder_.try_emplace(file.parent_path());
    if (isNew) {
        known->second = search(file.parent_path());
    }
    return known->second;
}

} // namespace mapkiln
