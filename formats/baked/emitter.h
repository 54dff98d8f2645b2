#pragma once

#include "bake/baker/baker.h"
#include "bake/town/town_paint.h"
#include "formats/game/game_folder.h"
#include "formats/models/art.h"

#include <filesystem>
#include <stdexcept>

namespace mapkiln {

struct BakedFile {
    struct Table {
        std::string name;
        /// The table's size in the game's memory.
        std::size_t bytes = 0;
    };

    /// Relative to the folder that is baked into.
    std::string name;
    std::string bytes;
    std::vector<Table> tables = {};
    /// Whether the file may overwrite the game's file that it was made from, because it keeps all of that
    /// file's data.
    bool mayReplaceInput = false;
    /// Reported after the tables' sizes.
    std::string remark = {};

    std::filesystem::path pathIn(const std::filesystem::path& folder) const {
        return folder / pathFromUtf8(name);
    }
};

/// "meshes: 2808 bytes; instances: 24 bytes".
std::string toString(std::span<const BakedFile::Table> tables);

/// Thrown for a map that loads but cannot be baked as requested.
class BakeRefused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct BakeRequest {
    /// Names from `allEmitters`. If there are none, the map and the folder decide.
    std::vector<std::string> emitters;
    /// Bake a map that has errors.
    bool force = false;
    /// A C identifier that the names of files and symbols begin with. Without one, symbols begin with MAP.
    std::string prefix = {};
    /// The folder that the map's paths are relative to.
    std::filesystem::path mapFolder = {};
    /// The game's folder, whose art is used in place of any that the map names.
    std::filesystem::path gameArt = {};
    /// Where the files will go.
    std::filesystem::path folder = {};
    /// The most bytes that all the tables may take.
    std::optional<std::size_t> budget = {};
    /// Whether the placements include the heights, which take a byte for each cell.
    bool hasHeights = true;

    bool emits(std::string_view emitter) const {
        return std::find(emitters.begin(), emitters.end(), emitter) != emitters.end();
    }
    std::string filePrefix() const { return prefix.empty() ? "" : prefix + "_"; }
    /// The stock game's files have fixed names, and include the game's own headers.
    bool isForStockGame(const Map& map) const {
        return map.profile.dialect == CDialect::TankCombat && prefix.empty();
    }
};

/// Letters, digits and underscores, beginning with a letter.
bool isValidPrefix(std::string_view prefix);

struct BakeInputs {
    const Baker& baked;
    const BakeRequest& request;
    const Art& art;
    Progress progress = {};
    /// The art has just the meshes that it uses.
    std::shared_ptr<const TownPaint> paint = std::make_shared<const TownPaint>();
};

/// One of the things that a bake can write.
struct Emitter {
    std::string_view name;
    std::string_view summary;
    /// When it is written without being asked for. Empty for never.
    std::string_view whenDefault;
    std::vector<BakedFile> (*make)(const BakeInputs& inputs);
    /// The art that it needs, if any.
    std::optional<ArtScope> art = {};
};

struct BakeOutput {
    std::vector<BakedFile> files;
    /// Files that were read, besides the map.
    std::vector<std::filesystem::path> inputs;
    std::vector<FileNote> notes;
    /// Set if the files go into a game's folder, whose originals are then kept.
    std::optional<GameFolder> game = {};

    std::vector<BakedFile::Table> tables() const;
    std::size_t tableBytes() const;
};

std::span<const Emitter> allEmitters();

/// What a bake writes when it is not told. That is all that the game needs to play the map as it was
/// designed.
std::vector<std::string> defaultEmitters(const Map& map, const BakeRequest& request);

/// Makes every file before any is written, so that a refusal leaves the folder alone. It throws a
/// `FileError` if art that is needed cannot be used.
BakeOutput bakeFiles(const Baker& baked, BakeRequest request, const Progress& progress = {});

} // namespace mapkiln
