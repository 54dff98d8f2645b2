#include "formats/sources/rereading.h"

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
    return digests;
}

std::vector<FileDigest> digestsOnDisk(const SourceInfo& source) {
    std::vector<FileDigest> digests;
    std::ranges::transform(
        source.members, std::back_inserter(digests),
        [](const std::filesystem::path& path) { return digestOf(contentsOf(path).value_or("")); });
    return digests;
}

void forEachSourceLevel(const SourceInfo& source,
                        const std::function<void(const SourceLevel&, std::size_t part)>& visit) {
    std::size_t part = 0;
    for (const std::filesystem::path& path : source.sources) {
        const SourceFile file = readRegularFile(path);
        requireUnchanged(source, file);
        const LevelReader read = formatOf(file).readLevels;
        if (read == nullptr) {
            ++part;
            continue;
        }
        SourceInfo again;
        read(file, source.options, again, [&](const SourceLevel& level) {
            for (const std::filesystem::path& member : std::exchange(again.members, {})) {
                if (!source.digests.contains(member) || source.digests.at(member) != again.digests[member]) {
                    refuseChanged(member);
                }
            }
            if (part == source.origins.size() || source.origins[part].file != level.file) {
                refuseChanged(path);
            }
            visit(level, part++);
        });
    }
}

} // namespace mapkiln
