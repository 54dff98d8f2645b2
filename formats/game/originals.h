#pragma once

#include "formats/game/game_folder.h"

#include <string>
#include <string_view>
#include <vector>

namespace mapkiln {

/// The record of what Mapkiln has done to a game's folder. For each file written there, the folder `.mapkiln`
/// has NAME.written, a checksum of what was written, and NAME.original if the file existed before. With a
/// record for each file, bakes of different files can run at the same time.
class Originals {
public:
    /// A file of the record, to be written along with the game's files.
    struct RecordFile {
        std::filesystem::path path;
        std::string bytes;
    };

    explicit Originals(GameFolder game) : game_(std::move(game)) {}

    /// The game's files that Mapkiln has written.
    std::vector<std::filesystem::path> writtenFiles() const;
    /// Nothing if Mapkiln added the file, or never wrote it.
    std::optional<std::filesystem::path> originalOf(const std::filesystem::path& file) const;
    /// Whether the file exists, and is neither as Mapkiln wrote it nor as it was before.
    bool isChangedSinceWritten(const std::filesystem::path& file) const;
    /// Whether a generator of the game's wrote what the file now holds.
    bool isRegenerated(const std::filesystem::path& file) const;

    /// Where the game's own version of a table or the atlas is: in the record, or else still in the file.
    std::filesystem::path gamesOwn(const std::filesystem::path& file) const;

    /// What the record needs before `file` is given these bytes. Empty for a file outside the game's folder.
    std::vector<RecordFile> recordOfWriting(const std::filesystem::path& file, std::string_view bytes) const;
    /// Deletes the record of a file, and the record's folders once they are empty.
    void forget(const std::filesystem::path& file) const;

private:
    /// Empty for a file outside the game's folder.
    std::filesystem::path recordPath(const std::filesystem::path& file, std::string_view ending) const;
    /// Whether the game or its author wrote the file after Mapkiln did, so that it supersedes the original.
    bool isNewOriginal(const std::filesystem::path& file) const;

    GameFolder game_;
};

} // namespace mapkiln
