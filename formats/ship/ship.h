#pragma once

#include "formats/baked/emitter.h"
#include "formats/game/set_up.h"
#include "formats/writing/file_store.h"

namespace mapkiln {

/// All that shipping a map would write into a game's folder.
struct Shipment {
    GameFolder game;
    GameKind kind;
    /// Empty if the game has every edit that it needs.
    GameSetUp setUp;
    BakeOutput baked;
};

struct ShipRequest {
    /// The game's root folder, or its `src`.
    std::filesystem::path folder;
    /// The folder that the map's paths are relative to.
    std::filesystem::path mapFolder;
    /// Ship a map that has errors.
    bool force = false;
};

/// Throws a `FileError` unless the folder is one of the three games'.
GameFolder requireGame(const std::filesystem::path& folder);

/// Writes nothing. Throws `BakeRefused` for a map that has errors or is for another game, and a `FileError`
/// if the folder or a file in it is not as the game's should be.
Shipment planShipment(const Baker& baked, const ShipRequest& request, const Progress& progress = {});

/// Makes the edits and writes the baked files, all or none, keeping the originals. Returns a line for each
/// file.
std::string ship(FileStore& files, const Shipment& shipment);

} // namespace mapkiln
