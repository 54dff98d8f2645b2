#include "formats/ship/ship.h"

#include "bake/map/styles.h"
#include "formats/baked/save_bake.h"
#include "formats/game/originals.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

void requireMapFits(const Map& map, const GameKind& kind) {
    if (map.profile == kind.profile) {
        return;
    }
    const bool hasSameSize = map.unpaddedSize() == kind.profile.geometry.worldSize();
    throw BakeRefused(fmt::format(
        "this folder is {}, whose world is {} cells, and the map is {} cells with the profile {}{}",
        kind.name, toString(kind.profile.geometry.worldSize()), toString(map.unpaddedSize()),
        map.profile.name, hasSameSize ? fmt::format("; read it with --profile {}", kind.profile.name) : ""));
}

void refuseChangedTables(const Shipment& shipment) {
    const Originals originals(shipment.game);
    std::vector<std::filesystem::path> changed;
    for (const BakedFile& file : shipment.baked.files) {
        if (const std::filesystem::path path = file.pathIn(shipment.game.root);
            !fileHolds(path, file.bytes) && originals.isChangedSinceWritten(path) &&
            !originals.isRegenerated(path)) {
            changed.push_back(path);
        }
    }
    if (!changed.empty()) {
        throw FileError(changed,
                        "this file has been changed since it was baked, so nothing was written; delete it "
                        "or move it away to bake it anew");
    }
}

} // namespace

GameFolder requireGame(const std::filesystem::path& folder) {
    const std::optional<GameFolder> game = GameFolder::at(folder);
    if (!game || !game->kind()) {
        throw FileError(folder,
                        "this is not Tank Combat's folder, where src/defs.h defines SCREENS_X as 4 or 8");
    }
    return *game;
}

Shipment planShipment(const Baker& baked, const ShipRequest& request, const Progress& progress) {
    const GameFolder game = requireGame(request.folder);
    Shipment shipment{game, *game.kind(), {}, {}};
    requireMapFits(baked.map(), shipment.kind);
    const bool needsPaint = shipment.kind.hasMeshes && (isPainted(baked.map()) || game.drawsPaint());
    shipment.setUp = setUpOf(game, shipment.kind, needsPaint);

    BakeRequest bake{.emitters = {"map", "placements"},
                     .force = request.force,
                     .mapFolder = request.mapFolder,
                     .gameArt = game.root,
                     .folder = game.root};
    if (shipment.kind.hasMeshes) {
        bake.emitters.insert(bake.emitters.end(), {"meshes", "town-meshes"});
    }
    if (needsPaint) {
        bake.emitters.emplace_back("paint");
    }
    shipment.baked = bakeFiles(baked, bake, progress);
    if (!shipment.kind.hasMeshes && (!baked.map().settings.art.bindings.empty() || isPainted(baked.map()))) {
        shipment.baked.notes.push_back(
            {toUtf8(game.root),
             fmt::format("{} draws no meshes, so the map's {} left out", shipment.kind.name,
                         isPainted(baked.map()) ? "art and paint are" : "models are")});
    }
    shipment.baked.notes.insert(shipment.baked.notes.end(), shipment.setUp.notes.begin(),
                                shipment.setUp.notes.end());
    return shipment;
}

std::string ship(FileStore& files, const Shipment& shipment) {
    refuseChangedTables(shipment);
    const std::vector<TextChange>& changes = shipment.setUp.changes;
    std::vector<std::string> texts;
    std::ranges::transform(changes, std::back_inserter(texts), &TextChange::result);
    std::vector<Output> edits;
    std::string report;
    for (const TextChange& change : changes) {
        files.allowReplacing(change.file.path, change.file.bytes);
        edits.push_back({change.file.path, OutputKind::GameFile, texts[edits.size()]});
        report += fmt::format("edited {}\n", toUtf8(change.file.path));
    }
    const std::vector<bool> isWritten = saveBake(files, shipment.baked, shipment.game.root, edits);
    return report + bakeReport(shipment.baked, shipment.game.root, isWritten);
}

} // namespace mapkiln
