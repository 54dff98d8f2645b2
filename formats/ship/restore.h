#pragma once

#include "formats/game/game_folder.h"
#include "formats/writing/file_store.h"

namespace mapkiln {

/// Returns a game's folder to what it was before Mapkiln wrote to it, and gives a line for each file. Throws
/// a `FileError`, and touches nothing, if a file has been changed since. If it is interrupted it can be run
/// again.
std::string restoreGame(FileStore& files, const GameFolder& game);

} // namespace mapkiln
