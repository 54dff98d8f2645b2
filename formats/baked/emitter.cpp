#include "formats/baked/emitter.h"

#include "bake/art/mesh_slots.h"
#include "bake/baker/player_routes.h"
#include "bake/base/wording.h"
#include "bake/map/styles.h"
#include "formats/baked/c_text.h"
#include "formats/baked/game_memory.h"
#include "formats/baked/map_source.h"
#include "formats/baked/mesh_source.h"
#include "formats/baked/paint_source.h"
#include "formats/baked/placements_source.h"
#include "formats/baked/router_source.h"
#include "formats/baked/table_binaries.h"
#include "formats/baked/table_sources.h"
#include "formats/baked/town_mesh_source.h"
#include "formats/baked/town_source.h"
#include "formats/io/file_error.h"
#include "formats/io/file_maker.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

std::optional<ArtScope> artNeededBy(const BakeRequest& request) {
    std::optional<ArtScope> scope;
    for (const Emitter& emitter : allEmitters()) {
        scope = request.emits(emitter.name) ? std::max(scope, emitter.art) : scope;
    }
    return scope;
}

Art artFor(const ArtSettings& settings, const TownPaint& paint, const BakeRequest& request,
           const Progress& progress) {
    const std::optional<ArtScope> scope = artNeededBy(request);
    Art art = scope ? loadArt(settings, request.mapFolder, *scope, progress, paint.usedMeshes()) : Art{};
    if (const std::vector<FileError> errors = art.errors(); !errors.empty()) {
        throw FileError(errors.front());
    }
    return art;
}

/// The game that the bake writes into, if it does. A folder that holds only earlier bakes counts once it is
/// named as the source of the art.
std::optional<GameFolder> gameBakedInto(const ArtSettings& art, const BakeRequest& request) {
    std::optional<GameFolder> game = request.folder.empty() ? std::nullopt : GameFolder::at(request.folder);
    if (!game || game->holdsGame()) {
        return game;
    }
    const std::optional<GameFolder> named =
        art.gameFolder.empty() ? std::nullopt
                               : GameFolder::at(request.mapFolder / pathFromUtf8(art.gameFolder));
    std::error_code absent;
    return named && std::filesystem::equivalent(named->root, game->root, absent) ? game : std::nullopt;
}

/// Sources go in the game's `src`, and its atlas in the folder above, whichever of the two is baked into.
void placeInGameFolder(std::vector<BakedFile>& files, const GameFolder& game,
                       const std::filesystem::path& folder) {
    for (BakedFile& file : files) {
        const bool isAtlas = file.name == game.atlas().filename();
        if (game.root == folder && !isAtlas) {
            file.name = "src/" + file.name;
        } else if (game.root != folder && isAtlas) {
            file.name = "../" + file.name;
        }
    }
}

/// Says what in the map the requested tables would route a walker into, if anything.
std::optional<std::string> flawOfExactTables(const Map& map, const BakeRequest& request) {
    const bool hasExactTables = request.emits("l1") || request.emits("l2") || request.emits("bin");
    const std::optional<std::string> obstacle = hasExactTables ? obstacleBesidesWalls(map) : std::nullopt;
    if (!obstacle) {
        return std::nullopt;
    }
    return fmt::format("the exact tables (l1, l2 and bin) go by wall cells alone, so their routes ignore {}; "
                       "--emit router goes round warps, ledges and fences",
                       *obstacle);
}

void requireBakeable(const Baker& baked, const BakeRequest& request) {
    if (!request.prefix.empty() && !isValidPrefix(request.prefix)) {
        throw BakeRefused("a prefix is letters, digits and underscores, beginning with a letter");
    }
    const Terrain& terrain = baked.map().terrain;
    if (!terrain.geometry().fitsTables() &&
        std::ranges::any_of(std::array{"l1", "l2", "bin", "router", "town"},
                            [&](const char* name) { return request.emits(name); })) {
        throw BakeRefused(fmt::format("tables, a router and a town can be baked for at most {0}x{0} cells, "
                                      "and this world is {1}; link fewer maps",
                                      kMaxSide * kMaxSide, toString(terrain.geometry().worldSize())));
    }
    if (request.emits("router") && terrain.hasBarredExits()) {
        throw BakeRefused("the router has no way to store one-sided cells; make them ledges or fences");
    }
    if (const int errors = countFindings(baked.findings()).errors; errors > 0 && !request.force) {
        throw BakeRefused(fmt::format("the map has {}", counted(errors, "error")));
    }
    if (const auto flaw = request.force ? std::nullopt : flawOfExactTables(baked.map(), request)) {
        throw BakeRefused(*flaw + ", and --force writes the tables as they are");
    }
    if (request.emits("meshes") && request.emits("town-meshes") && request.prefix.empty() &&
        !request.isForStockGame(baked.map())) {
        throw BakeRefused(
            "for this map, meshes and town-meshes would both define MAP_MESH_VERT; give a prefix");
    }
}

std::vector<FileNote> warningsOfBake(const Map& map, const BakeRequest& request) {
    std::vector<FileNote> notes;
    if (const std::optional<std::string> flaw = flawOfExactTables(map, request)) {
        notes.push_back({toUtf8(request.folder), *flaw});
    }
    if (request.prefix.size() > kMaxPortablePrefix) {
        notes.push_back(
            {toUtf8(request.folder),
             fmt::format("with a prefix of more than {} characters, a compiler that reads only 63 "
                         "characters of a name, such as cc65, may confuse two names",
                         kMaxPortablePrefix)});
    }
    return notes;
}

void requireRoomInGame(const Map& map, const TownPaint& paint, const Art& art, const BakeRequest& request) {
    if (!request.emits("town-meshes") && !request.emits("paint")) {
        return;
    }
    if (const std::optional<std::string> cause = request.isForStockGame(map) && !request.force
                                                     ? whyTooLargeForGame(map, paint, art.library)
                                                     : whyTooManyMeshes(paint, art.library.town)) {
        throw BakeRefused(*cause);
    }
}

/// A game that draws paint reads both files, and the mesh numbers in one are those of the other.
void bakePaintWithItsMeshes(BakeRequest& request, bool isDefault) {
    const std::optional<GameFolder> game = gameBakedInto({}, request);
    if (game && request.prefix.empty() && game->drawsPaint() &&
        (isDefault || request.emits("paint") || request.emits("town-meshes"))) {
        request.emitters.insert(request.emitters.end(), {"paint", "town-meshes"});
    }
}

std::vector<FileNote> notesOnWhatIsLeftOut(const Map& map, const BakeRequest& request) {
    std::vector<FileNote> notes;
    if (!request.isForStockGame(map)) {
        return notes;
    }
    if (bindsTownArt(map.settings.art) && request.emits("meshes") && !request.emits("town-meshes")) {
        notes.push_back({toUtf8(request.folder),
                         "the map's town art is baked only by town-meshes, which this bake leaves out"});
    }
    if (isPainted(map) &&
        (request.emits("meshes") || request.emits("paint") || request.emits("town-meshes")) &&
        !(request.emits("paint") && request.emits("town-meshes"))) {
        notes.push_back({toUtf8(request.folder), "the game draws the map's paint only with both paint and "
                                                 "town-meshes, and this bake does not write both"});
    }
    return notes;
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
        Emitter{"map", "the walls as C source, map_data.c", "default", emitMapSource},
        Emitter{"meshes", "the meshes of the game as C source, mesh_data.c", "default", emitMeshSource,
                ArtScope::Bodies},
        Emitter{"town-meshes", "the game's second mesh table, map_mesh_data.c, and its atlas", "",
                emitTownMeshSource, ArtScope::BodiesAndTown},
        Emitter{"paint", "the town's paint as paint.h, which goes with town-meshes",
                "default in a game that draws paint", emitPaintSource, ArtScope::BodiesAndTown},
        Emitter{"l1", "the distances inside each screen, as C", "", emitL1Source},
        Emitter{"l2", "edge points, their distances and next hops as C, and route.h", "", emitL2Source},
        Emitter{"router", "a small router in C89 that needs no other file, router.c", "", emitRouterSource},
        Emitter{"placements", "starts, nests, tunables and heights, as C",
                "default for a tank map with a setup of its own", emitPlacements},
        Emitter{"town", "the town's meshes and instances, as C", "", emitTownSource, ArtScope::BodiesAndTown},
        Emitter{"bin", "the path tables as raw binary files", "", emitTableBinaries},
    };
    return kEmitters;
}

std::vector<std::string> defaultEmitters(const Map& map, const BakeRequest& request) {
    const std::optional<GameFolder> game = gameBakedInto({}, request);
    std::error_code absent;
    const bool isFlatGame = game && request.isForStockGame(map) && game->kind() && !game->kind()->hasMeshes &&
                            !std::filesystem::exists(game->bodyTable(), absent);
    std::vector<std::string> names{"map"};
    if (!isFlatGame) {
        names.emplace_back("meshes");
    }
    const auto isInFolder = [&](const char* name) {
        const FileMaker maker =
            makerOf((game ? game->sources() : request.folder) / pathFromUtf8(request.filePrefix() + name));
        return maker == FileMaker::Mapkiln;
    };
    // Placements that an earlier bake left would otherwise go on moving the starts of a map that no longer
    // does.
    if (map.profile.compilesInPlacements &&
        (!hasStockSetup(map) || isInFolder("apply_placements.h") || isInFolder("placements.c") ||
         (game && request.prefix.empty() && game->appliesPlacements()))) {
        names.emplace_back("placements");
    }
    return names;
}

BakeOutput bakeFiles(const Baker& baked, BakeRequest request, const Progress& progress) {
    const bool isDefault = request.emitters.empty();
    if (isDefault) {
        request.emitters = defaultEmitters(baked.map(), request);
    }
    bakePaintWithItsMeshes(request, isDefault);
    requireBakeable(baked, request);
    ArtSettings settings = withGameFolder(baked.map().settings.art, request.gameArt);
    const std::optional<GameFolder> game = gameBakedInto(settings, request);
    const bool isPlacedAsGameDoes =
        request.emits("town-meshes") || request.emits("paint") || !settings.gameFolder.empty() ||
        (game && request.prefix.empty() && (isDefault || request.emits("meshes")));
    if (std::error_code absent; game && settings.gameFolder.empty() && request.prefix.empty() &&
                                std::filesystem::exists(game->bodyTable(), absent)) {
        settings = withGameFolder(settings, game->root);
    }
    const auto paint = std::make_shared<const TownPaint>(
        artNeededBy(request) == ArtScope::BodiesAndTown ? TownPaint(baked.map()) : TownPaint());
    const Art art = artFor(settings, *paint, request, progress);
    requireRoomInGame(baked.map(), *paint, art, request);
    BakeOutput output{{}, art.files, art.notes(), game};
    for (const Emitter& emitter : allEmitters()) {
        if (request.emits(emitter.name)) {
            progress.throwIfCancelled();
            std::vector<BakedFile> made = emitter.make({baked, request, art, progress, paint});
            std::move(made.begin(), made.end(), std::back_inserter(output.files));
        }
    }
    requireWithinBudget(output, request.budget);
    std::ranges::move(warningsOfBake(baked.map(), request), std::back_inserter(output.notes));
    std::ranges::move(notesOnWhatIsLeftOut(baked.map(), request), std::back_inserter(output.notes));
    if (const std::optional<GameFolder> laidOut = GameFolder::at(request.folder);
        isPlacedAsGameDoes && laidOut && (game || std::filesystem::exists(laidOut->atlas()))) {
        placeInGameFolder(output.files, *laidOut, request.folder);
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
