#include "formats/import/rules/level_finder.h"

#include "formats/io/file_tree.h"
#include "formats/io/relative_path.h"
#include "formats/io/text_lines.h"
#include "formats/io/utf8_path.h"

#include <algorithm>
#include <numeric>

namespace mapkiln {

namespace {

/// Levenshtein distance.
std::size_t editsBetween(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char character : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 0; at < to.size(); ++at) {
            const std::size_t replaced = diagonal + (character == to[at] ? 0 : 1);
            diagonal = row[at + 1];
            row[at + 1] = std::min({replaced, row[at] + 1, diagonal + 1});
        }
    }
    return row.back();
}

std::string withoutFolderAndExtension(const std::string& name) {
    return toUtf8(pathFromUtf8(name).stem());
}

/// With a slash at each end, as in "/maps/caves/". Those before a `..` are left out with it.
std::string foldersOf(const std::string& path) {
    const std::string folders = '/' + path.substr(0, path.rfind('/') + 1);
    const std::size_t dots = folders.rfind("./");
    return dots == std::string::npos ? folders : folders.substr(dots + 1);
}

} // namespace

LevelFinder::LevelFinder(const SourceInfo& source) : source_(source) {
    for (std::size_t index = 0; const PackedLevel& level : source.packing.levels()) {
        byName_.emplace(level.name(), index);
        byName_.emplace(level.id.text(), index);
        folders_.insert(foldersOf(level.id.text()));
        std::vector<std::size_t>& alike = byBareName_[withoutFolderAndExtension(level.name())];
        if (alike.empty() || source.origins.empty() ||
            source.origins[alike.front()].file != source.origins[index].file) {
            alike.push_back(index);
        }
        ++index;
    }
}

std::filesystem::path LevelFinder::realPathOf(const std::filesystem::path& file) {
    if (std::error_code absent; std::filesystem::is_symlink(file, absent)) {
        return realPath(file);
    }
    const auto [folder, isNew] = realFolders_.try_emplace(file.parent_path());
    if (isNew) {
        folder->second = realPath(folder->first / ".");
    }
    return folder->second / file.filename();
}

std::vector<std::size_t> LevelFinder::withFile(const std::filesystem::path& file) {
    const auto levels = source_.packing.levels();
    const bool isFirstUse = byFile_.empty();
    for (std::size_t level = 0; isFirstUse && level < source_.origins.size(); ++level) {
        if (levels[level].id.kind() == LevelId::Kind::File) {
            const std::filesystem::path real = realPathOf(source_.origins[level].file);
            byFile_[real.parent_path() / real.stem()].emplace(real, level);
        }
    }
    const std::filesystem::path wanted = realPathOf(file);
    const auto alike = byFile_.find(wanted.parent_path() / wanted.stem());
    if (alike == byFile_.end()) {
        return {};
    }
    if (const auto exact = alike->second.find(wanted); exact != alike->second.end()) {
        return {exact->second};
    }
    std::vector<std::size_t> found;
    for (const auto& [path, level] : alike->second) {
        found.push_back(level);
    }
    return found;
}

const std::vector<std::size_t>& LevelFinder::named(const std::string& name,
                                                   const std::filesystem::path& folder) {
    const auto [answer, isNew] = answers_.try_emplace({name, toUtf8(folder)});
    std::vector<std::size_t>& found = answer->second;
    // A name such as up.tmx#2 is one that Mapkiln gave, and no path.
    if (isNew && name.find('#') == std::string::npos) {
        found = withFile(folder / pathFromUtf8(name));
    }
    if (!isNew || found.size() == 1) {
        return found;
    }
    if (const auto exact = byName_.find(name); exact != byName_.end()) {
        return found = {exact->second};
    }
    auto bare = byBareName_.find(name);
    bare = bare != byBareName_.end() ? bare : byBareName_.find(withoutFolderAndExtension(name));
    found = bare != byBareName_.end() ? bare->second : std::vector<std::size_t>();
    const std::string folders = foldersOf(name);
    const auto isElsewhere = [&](std::size_t level) {
        return !foldersOf(source_.packing.levels()[level].id.text()).ends_with(folders);
    };
    // A folder that holds none of the maps may be the one that the game's build exports them to.
    if (std::ranges::any_of(folders_, [&](const std::string& known) { return known.ends_with(folders); })) {
        std::erase_if(found, isElsewhere);
    }
    return found;
}

bool LevelFinder::isLeftOut(const std::string& name, const std::filesystem::path& folder) const {
    return source_.levelsLeftOut.contains(name) ||
           std::ranges::any_of(std::array{"", ".tmx", ".tmj", ".json", ".ldtk"}, [&](const char* ending) {
               return fileTree().kindOf(folder / pathFromUtf8(name + ending)) == FileKind::File;
           });
}

std::optional<std::string> LevelFinder::likelyMeant(const std::string& name) const {
    if (const auto moved = byBareName_.find(withoutFolderAndExtension(name)); moved != byBareName_.end()) {
        return source_.packing.levels()[moved->second.front()].id.text();
    }
    constexpr std::size_t kLongestCompared = 64;
    const std::string wanted = lowerCase(withoutFolderAndExtension(name));
    std::size_t fewest = wanted.size() < 8 ? 1 : 2;
    std::vector<std::string> best;
    for (const auto& [bare, levels] : byBareName_) {
        if (wanted.size() > kLongestCompared || bare.size() > wanted.size() + fewest ||
            wanted.size() > bare.size() + fewest) {
            continue;
        }
        if (const std::size_t edits = editsBetween(wanted, lowerCase(bare)); edits <= fewest) {
            best.resize(std::exchange(fewest, edits) == edits ? best.size() : 0);
            best.push_back(bare);
        }
    }
    return best.size() == 1 ? std::optional(best.front()) : std::nullopt;
}

} // namespace mapkiln
