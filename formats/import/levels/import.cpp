#include "formats/import/levels/import.h"

#include "formats/io/file_tree.h"
#include "formats/io/text_lines.h"
#include "formats/io/utf8_path.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

FileDigest digestOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

FileDigest digestOfFolder(const std::filesystem::path& folder) {
    constexpr std::array<std::string_view, 7> kEndings{".tmx",  ".tmj", ".world", ".ldtk",
                                                       ".json", ".csv", ".txt"};
    FileDigest sum = 0;
    std::error_code unreadable;
    for (const FolderEntry& entry : fileTree().entriesOf(folder, unreadable)) {
        const std::string name = toUtf8(entry.name);
        const bool mayBeMap = !name.ends_with(".kiln.json") &&
                              std::ranges::count(kEndings, lowerCase(toUtf8(entry.name.extension()))) > 0;
        if (!name.starts_with('.') && (mayBeMap || entry.isFolder)) {
            sum += digestOf(name);
        }
    }
    return sum;
}

void SourceInfo::addMember(const SourceFile& file) {
    if (digests.emplace(file.path, digestOf(file.bytes)).second) {
        members.push_back(file.path);
    }
}

void SourceInfo::addListedFolder(const std::filesystem::path& folder) {
    if (!listedFolders.contains(folder)) {
        listedFolders[folder] = digestOfFolder(folder);
    }
}

void SourceInfo::note(std::string text, ImportNote::Topic topic) {
    const bool isRoutine = topic == ImportNote::Topic::Routine;
    const std::ptrdiff_t most = isRoutine ? 12 : 40;
    const std::ptrdiff_t count = std::ranges::count(notes, topic, &ImportNote::topic);
    if (count < most && std::ranges::count(notes, text, &ImportNote::text) == 0) {
        notes.push_back({count + 1 < most
                             ? std::move(text)
                             : fmt::format("further {}notes are left out", isRoutine ? "routine " : ""),
                         topic});
    }
}

std::vector<std::string> SourceInfo::noteTexts() const {
    std::vector<std::string> texts;
    std::ranges::transform(notes, std::back_inserter(texts), &ImportNote::text);
    return texts;
}

void SourceInfo::absorbFiles(const SourceInfo& other) {
    for (const auto& [path, digest] : other.digests) {
        if (digests.emplace(path, digest).second) {
            members.push_back(path);
        }
    }
    listedFolders.insert(other.listedFolders.begin(), other.listedFolders.end());
    levelsLeftOut.insert(other.levelsLeftOut.begin(), other.levelsLeftOut.end());
}

void SourceInfo::absorb(const SourceInfo& other, const std::string& prefix) {
    absorbFiles(other);
    for (const auto& [text, topic] : other.notes) {
        note(prefix + text, topic);
    }
}

FilePlace SourceInfo::placeOf(Cell cell, const std::filesystem::path& map) const {
    const PackedLevel* part = packing.levelAt(cell);
    if (part == nullptr) {
        return {map, locations.cells().contains(cell) ? locations[cell] : SourceLocation{}};
    }
    const PartOrigin& origin = origins[part - packing.levels().data()];
    const Cell at = Cell{} + (cell - part->area.origin);
    return {origin.file, origin.locations && origin.locations->cells().contains(at) ? (*origin.locations)[at]
                                                                                    : SourceLocation{}};
}

void requireChosenProfile(const Import& import, const std::filesystem::path& file) {
    if (import.source.isProfileGuessed) {
        throw FileError(
            file,
            fmt::format("nothing was written, because only the map's size says that it is for {0}. If it is, "
                        "give --profile {0}; for any other game, give --screen none or --screen WxH{1}",
                        import.map.profile.name,
                        import.map.settings.link
                            ? R"(. In a link, set that among the "options", and delete "profile_is_guessed")"
                            : ""));
    }
}

Size checkedGridSize(std::int64_t width, std::int64_t height, const std::filesystem::path& file,
                     SourceLocation location) {
    constexpr int kMaxCells = kMaxSide * kMaxSide;
    if (width < 1 || height < 1) {
        throw FileError(file, location, fmt::format("a {}x{} grid has no cells", width, height));
    }
    if (width > kMaxCells || height > kMaxCells) {
        throw FileError(
            file, location,
            fmt::format("a {}x{} grid is over the limit of {} cells a side", width, height, kMaxCells));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace mapkiln
