#include "formats/sources/rereading.h"

#include "formats/import/source_cache.h"
#include "formats/import/tiled/tile_sets.h"
#include "formats/io/named_files.h"
#include "formats/maps/map_format.h"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace mapkiln {

namespace {

[[noreturn]] void refuseChanged(const std::filesystem::path& path) {
    throw FileError(path, "this file has changed since it was read");
}

} // namespace

void requireUnchanged(const SourceInfo& source, const SourceFile& file) {
    if (const auto known = source.digests.find(file.path);
        known == source.digests.end() || known->second != digestOf(file.bytes)) {
        refuseChanged(file.path);
    }
}

std::vector<FileDigest> digestsAsRead(const SourceInfo& source) {
    std::vector<FileDigest> digests;
    std::ranges::transform(source.members, std::back_inserter(digests),
                           [&](const std::filesystem::path& path) { return source.digests.at(path); });
    for (const auto& [folder, digest] : source.listedFolders) {
        digests.push_back(digest);
    }
    return digests;
}

std::vector<FileDigest> digestsOnDisk(const SourceInfo& source) {
    std::vector<FileDigest> digests;
    std::ranges::transform(source.members, std::back_inserter(digests),
                           [cache = source.options.cache](const std::filesystem::path& path) {
                               return cache ? cache->digestOnDisk(path)
                                            : digestOf(contentsOf(path).value_or(""));
                           });
    for (const auto& [folder, digest] : source.listedFolders) {
        digests.push_back(digestOfFolder(folder));
    }
    return digests;
}

void forEachSourceLevel(const SourceInfo& source,
                        const std::function<void(const SourceLevel&, std::size_t part)>& visit,
                        const std::function<bool(std::size_t part)>& isWanted) {
    std::size_t part = 0;
    SourceInfo again;
    TiledLibrary library(source.sources.empty() ? "" : source.sources.front(), again);
    for (const std::filesystem::path& path : source.sources) {
        const auto isHere = [&](std::size_t any) {
            return any < source.origins.size() && source.origins[any].file == path;
        };
        if (isWanted && isHere(part) && !isHere(part + 1) && !isWanted(part)) {
            ++part;
            continue;
        }
        const SourceFile file = readRegularFile(path);
        requireUnchanged(source, file);
        const AnyLevelReader read = levelReaderOf(formatOf(file), library);
        if (!read) {
            ++part;
            continue;
        }
        read(file, source.options, again, [&](const SourceLevel& level) {
            for (const std::filesystem::path& member : std::exchange(again.members, {})) {
                if (!source.digests.contains(member) || source.digests.at(member) != again.digests[member]) {
                    refuseChanged(member);
                }
            }
            if (part == source.origins.size() || source.origins[part].file != level.file) {
                refuseChanged(path);
            }
            if (!isWanted || isWanted(part)) {
                visit(level, part);
            }
            ++part;
        });
    }
}

} // namespace mapkiln
