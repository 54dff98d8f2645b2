#include "formats/baked/emitter.h"

#include "bake/map/wording.h"
#include "formats/baked/map_source.h"
#include "formats/baked/mesh_sources.h"
#include "formats/baked/placements_source.h"
#include "formats/baked/table_binaries.h"
#include "formats/baked/table_sources.h"
#include "formats/io/file_error.h"
#include "formats/io/files.h"

#include <fmt/core.h>

namespace mapkiln {

std::span<const Emitter> allEmitters() {
    static constexpr std::array kEmitters{
        Emitter{"map", "the walls as C source, map_data.c", true, emitMapSource},
        Emitter{"meshes", "the meshes of the game as C source, mesh_data.c", true, emitMeshSource},
        Emitter{"l1", "the distances inside each screen, as C", false, emitL1Source},
        Emitter{"l2", "edge points, their distances and next hops as C, and route.h", false, emitL2Source},
        Emitter{"placements", "starts, nests, tunables and heights, as C", false, emitPlacements},
        Emitter{"town", "the town's meshes and instances, as C", false, emitTownSource},
        Emitter{"bin", "the path tables as raw binary files", false, emitTableBinaries},
    };
    return kEmitters;
}

std::vector<BakedFile> bakeFiles(const Baker& baked, const BakeRequest& request) {
    if (!request.prefix.empty() && !isValidPrefix(request.prefix)) {
        throw BakeRefused("a prefix is letters, digits and underscores, beginning with a letter");
    }
    if (const int errors = countFindings(baked.findings()).errors; errors > 0 && !request.force) {
        throw BakeRefused(fmt::format("the map has {}", counted(errors, "error")));
    }
    std::vector<BakedFile> files;
    for (const Emitter& emitter : allEmitters()) {
        if (std::find(request.emitters.begin(), request.emitters.end(), emitter.name) !=
            request.emitters.end()) {
            std::vector<BakedFile> made = emitter.make(baked, request);
            std::move(made.begin(), made.end(), std::back_inserter(files));
        }
    }
    return files;
}

bool writeBakedFile(const BakedFile& file, const std::filesystem::path& folder) {
    if (fileHolds(folder / file.name, file.bytes)) {
        return false;
    }
    makeFolder(folder);
    writeFile(folder / file.name, file.bytes);
    return true;
}

bool isValidPrefix(std::string_view prefix) {
    const auto isLetter = [](char mark) {
        return (mark >= 'a' && mark <= 'z') || (mark >= 'A' && mark <= 'Z');
    };
    return !prefix.empty() && isLetter(prefix.front()) &&
           std::all_of(prefix.begin(), prefix.end(), [&](char mark) {
               return isLetter(mark) || mark == '_' || (mark >= '0' && mark <= '9');
           });
}

std::string depfileRule(std::span<const std::filesystem::path> outputs,
                        std::span<const std::filesystem::path> inputs) {
    const auto listed = [](std::span<const std::filesystem::path> paths) {
        std::string list;
        for (const std::filesystem::path& path : paths) {
            // Make would run what follows a semicolon, and Ninja knows no escape for one.
            if (path.string().find_first_of("\r\n\\;|") != std::string::npos) {
                throw FileError(
                    path, "a depfile cannot name a file with a line break, a backslash, ; or | in its path");
            }
            list += list.empty() ? "" : " ";
            for (const char mark : path.string()) {
                list += std::string_view(" \t#:").find(mark) != std::string_view::npos ? "\\" : "";
                list.append(mark == '$' ? 2 : 1, mark);
            }
        }
        return list;
    };
    return fmt::format("{}: {}\n", listed(outputs), listed(inputs));
}

} // namespace mapkiln
