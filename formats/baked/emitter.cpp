#include "formats/baked/emitter.h"

#include "bake/art/mesh_slots.h"
#include "bake/base/wording.h"
#include "formats/baked/map_source.h"
#include "formats/baked/mesh_source.h"
#include "formats/baked/placements_source.h"
#include "formats/baked/router_source.h"
#include "formats/baked/table_binaries.h"
#include "formats/baked/table_sources.h"
#include "formats/baked/town_mesh_source.h"
#include "formats/baked/town_source.h"
#include "formats/io/file_error.h"
#include "formats/io/files.h"
#include "formats/models/game_folder.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

Art artFor(const ArtSettings& settings, const BakeRequest& request, const Progress& progress) {
    std::optional<ArtScope> scope;
    for (const Emitter& emitter : allEmitters()) {
        scope = request.emits(emitter.name) ? std::max(scope, emitter.art) : scope;
    }
    Art art = scope ? loadArt(settings, request.mapFolder, *scope, progress) : Art{};
    if (const std::vector<FileError> errors = art.errors(); !errors.empty()) {
        throw FileError(errors.front());
    }
    return art;
}

/// The game's town table and atlas must be replaced together, though they lie in different folders.
void placeInGameFolder(std::vector<BakedFile>& files, const std::filesystem::path& folder) {
    const std::optional<GameFolder> game = GameFolder::at(folder);
    if (std::error_code absent; !game || !std::filesystem::exists(game->atlas(), absent)) {
        return;
    }
    for (BakedFile& file : files) {
        const bool isAtlas = file.name == game->atlas().filename();
        if (game->root == folder && !isAtlas) {
            file.name = "src/" + file.name;
        } else if (game->root != folder && isAtlas) {
            file.name = "../" + file.name;
        }
    }
}

void requireWithinBudget(const BakeOutput& output, std::optional<std::size_t> budget) {
    if (budget && output.tableBytes() > *budget) {
        throw BakeRefused(fmt::format("the tables take {}, which is {} over the budget of {} ({})",
                                      counted(output.tableBytes(), "byte"), output.tableBytes() - *budget,
                                      *budget, toString(output.tables())));
    }
}

} // namespace

std::vector<BakedFile::Table> BakeOutput::tables() const {
    std::vector<BakedFile::Table> all;
    for (const BakedFile& file : files) {
        all.insert(all.end(), file.tables.begin(), file.tables.end());
    }
    return all;
}

std::size_t BakeOutput::tableBytes() const {
    std::size_t bytes = 0;
    for (const BakedFile::Table& table : tables()) {
        bytes += table.bytes;
    }
    return bytes;
}

std::string toString(std::span<const BakedFile::Table> tables) {
    std::string text;
    for (const BakedFile::Table& table : tables) {
        text += fmt::format("{}{}: {}", text.empty() ? "" : "; ", table.name, counted(table.bytes, "byte"));
    }
    return text;
}

std::span<const Emitter> allEmitters() {
    static constexpr std::array kEmitters{
        Emitter{"map", "the walls as C source, map_data.c", true, emitMapSource},
        Emitter{"meshes", "the meshes of the game as C source, mesh_data.c", true, emitMeshSource,
                ArtScope::Bodies},
        Emitter{"town-meshes", "the game's second mesh table, map_mesh_data.c, and its atlas", false,
                emitTownMeshSource, ArtScope::BodiesAndTown},
        Emitter{"l1", "the distances inside each screen, as C", false, emitL1Source},
        Emitter{"l2", "edge points, their distances and next hops as C, and route.h", false, emitL2Source},
        Emitter{"router", "a small router in C89 that needs no other file, router.c", false,
                emitRouterSource},
        Emitter{"placements", "starts, nests, tunables and heights, as C", false, emitPlacements},
        Emitter{"town", "the town's meshes and instances, as C", false, emitTownSource,
                ArtScope::BodiesAndTown},
        Emitter{"bin", "the path tables as raw binary files", false, emitTableBinaries},
    };
    return kEmitters;
}

BakeOutput bakeFiles(const Baker& baked, const BakeRequest& request, const Progress& progress) {
    if (!request.prefix.empty() && !isValidPrefix(request.prefix)) {
        throw BakeRefused("a prefix is letters, digits and underscores, beginning with a letter");
    }
    if (const int errors = countFindings(baked.findings()).errors; errors > 0 && !request.force) {
        throw BakeRefused(fmt::format("the map has {}", counted(errors, "error")));
    }
    if (request.emits("meshes") && request.emits("town-meshes") && request.prefix.empty() &&
        !request.isForStockGame(baked.map())) {
        throw BakeRefused(
            "for this map, meshes and town-meshes would both define MAP_MESH_VERT; give a prefix");
    }
    const ArtSettings settings = withGameFolder(baked.map().settings.art, request.gameArt);
    const Art art = artFor(settings, request, progress);
    BakeOutput output{{}, art.files, art.notes()};
    for (const Emitter& emitter : allEmitters()) {
        if (request.emits(emitter.name)) {
            progress.throwIfCancelled();
            std::vector<BakedFile> made = emitter.make({baked, request, art, progress});
            std::move(made.begin(), made.end(), std::back_inserter(output.files));
        }
    }
    requireWithinBudget(output, request.budget);
    if (request.isForStockGame(baked.map()) && bindsTownArt(settings) && request.emits("meshes") &&
        !request.emits("town-meshes")) {
        output.notes.push_back({toUtf8(request.folder), "the map's town art is baked only "
                                                        "by town-meshes, which this bake leaves out"});
    }
    if (request.emits("town-meshes") || !settings.gameFolder.empty()) {
        placeInGameFolder(output.files, request.folder);
    }
    for (BakedFile& file : output.files) {
        const std::filesystem::path path = file.pathIn(request.folder);
        file.mayReplaceInput =
            (path.filename() == "map_data.c" && request.isForStockGame(baked.map())) ||
            std::any_of(art.gameFiles.begin(), art.gameFiles.end(), [&](const std::filesystem::path& read) {
                std::error_code absent;
                return std::filesystem::equivalent(read, path, absent);
            });
    }
    return output;
}

bool isValidPrefix(std::string_view prefix) {
    const auto isLetter = [](char character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
    };
    return !prefix.empty() && isLetter(prefix.front()) &&
           std::all_of(prefix.begin(), prefix.end(), [&](char character) {
               return isLetter(character) || character == '_' || (character >= '0' && character <= '9');
           });
}

} // namespace mapkiln
