#include "formats/import/levels/import.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

FileDigest digestOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

void SourceInfo::addMember(const SourceFile& file) {
    if (digests.emplace(file.path, digestOf(file.bytes)).second) {
        members.push_back(file.path);
    }
}

void SourceInfo::note(std::string text, ImportNote::Topic topic) {
    constexpr std::size_t kMaxNotes = 40;
    if (notes.size() < kMaxNotes && std::ranges::count(notes, text, &ImportNote::text) == 0) {
        notes.push_back(notes.size() + 1 < kMaxNotes ? ImportNote{std::move(text), topic}
                                                     : ImportNote{"further notes are left out"});
    }
}

std::vector<std::string> SourceInfo::noteTexts() const {
    std::vector<std::string> texts;
    std::ranges::transform(notes, std::back_inserter(texts), &ImportNote::text);
    return texts;
}

void SourceInfo::absorb(const SourceInfo& other, const std::string& prefix) {
    for (const auto& [path, digest] : other.digests) {
        if (digests.emplace(path, digest).second) {
            members.push_back(path);
        }
    }
    listedFolders.insert(listedFolders.end(), other.listedFolders.begin(), other.listedFolders.end());
    for (const auto& [text, topic] : other.notes) {
        note(prefix + text, topic);
    }
}

std::string SourceInfo::placeOf(Cell cell, const std::filesystem::path& map) const {
    const PackedLevel* part = packing.levelAt(cell);
    return toString(part == nullptr ? map : origins[part - packing.levels().data()].file,
                    locations.cells().contains(cell) ? locations[cell] : SourceLocation{});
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
