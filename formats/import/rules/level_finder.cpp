#include "formats/import/rules/level_finder.h"

#include "formats/io/relative_path.h"

#include <algorithm>

namespace mapkiln {

std::vector<std::size_t> LevelFinder::withFile(const std::filesystem::path& file) {
    const auto levels = source_.packing.levels();
    const bool isFirstUse = levelOfFile_.empty();
    for (std::size_t level = 0; isFirstUse && level < levels.size(); ++level) {
        if (levels[level].id.kind() == LevelId::Kind::File) {
            levelOfFile_.emplace(realPath(source_.origins[level].file), level);
        }
    }
    std::filesystem::path wanted = realPath(file);
    if (const auto exact = levelOfFile_.find(wanted); exact != levelOfFile_.end()) {
        return {exact->second};
    }
    wanted.replace_extension();
    std::vector<std::size_t> found;
    for (const auto& [path, level] : levelOfFile_) {
        if (path.stem() == wanted.filename() && path.parent_path() == wanted.parent_path()) {
            found.push_back(level);
        }
    }
    return found;
}

std::vector<std::size_t> LevelFinder::named(const std::string& name, std::size_t from) {
    if (name.empty()) {
        return {from};
    }
    const std::filesystem::path path = pathFromUtf8(name);
    // A name such as up.tmx#2 is one that Mapkiln gave, and no path.
    std::vector<std::size_t> found = name.find('#') == std::string::npos
                                         ? withFile(source_.origins[from].file.parent_path() / path)
                                         : std::vector<std::size_t>{};
    if (found.size() == 1) {
        return found;
    }
    const auto levels = source_.packing.levels();
    const auto exact = std::ranges::find_if(
        levels, [&](const PackedLevel& level) { return level.name() == name || level.id.text() == name; });
    if (exact != levels.end()) {
        return {static_cast<std::size_t>(exact - levels.begin())};
    }
    found.clear();
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const bool isRepeat =
            !found.empty() && source_.origins[found.front()].file == source_.origins[level].file;
        if (!isRepeat && pathFromUtf8(levels[level].name()).stem() == path.stem()) {
            found.push_back(level);
        }
    }
    return found;
}

} // namespace mapkiln
