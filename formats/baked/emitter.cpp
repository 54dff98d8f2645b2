#include "formats/baked/emitter.h"

#include "bake/map/wording.h"
#include "formats/baked/map_source.h"
#include "formats/baked/table_binaries.h"
#include "formats/io/files.h"

#include <fmt/core.h>

namespace mapkiln {

std::span<const Emitter> allEmitters() {
    static constexpr std::array kEmitters{
        Emitter{"map", "the walls as C source, map_data.c", true, emitMapSource},
        Emitter{"bin", "the path tables as raw binary files", false, emitTableBinaries},
    };
    return kEmitters;
}

std::vector<BakedFile> bakeFiles(const Baker& baked, const BakeRequest& request) {
    if (const int errors = countFindings(baked.findings()).errors; errors > 0 && !request.force) {
        throw BakeRefused(fmt::format("the map has {}", counted(errors, "error")));
    }
    std::vector<BakedFile> files;
    for (const Emitter& emitter : allEmitters()) {
        if (std::find(request.emitters.begin(), request.emitters.end(), emitter.name) !=
            request.emitters.end()) {
            std::vector<BakedFile> made = emitter.make(baked);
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

} // namespace mapkiln
