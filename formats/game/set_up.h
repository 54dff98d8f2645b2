#pragma once

#include "formats/game/game_folder.h"
#include "formats/game/text_change.h"

namespace mapkiln {

/// The edits that a game still needs before it plays a baked map.
struct GameSetUp {
    std::vector<TextChange> changes;
    std::vector<FileNote> notes;
};

/// Reads the game's files and writes nothing. An edit that was made by hand counts as made. Throws a
/// `FileError` that names the place if one cannot be found.
GameSetUp setUpOf(const GameFolder& game, const GameKind& kind, bool needsPaint);

/// All the edits as one unified diff, with paths from the game's folder.
std::string diffOf(const GameSetUp& setUp, const GameFolder& game);

} // namespace mapkiln
