#include "formats/game/game_folder.h"

#include "formats/game/c_code.h"
#include "formats/io/file_maker.h"
#include "formats/io/files.h"

namespace mapkiln {

namespace {

bool definesScreensAcross(const CCode& code, const Profile& profile) {
    const std::string count = std::to_string(profile.geometry.screenCount.width);
    for (const std::string& literal : {count, count + "u", count + "U"}) {
        if (!code.findAll({"define", "SCREENS_X", literal}).empty() ||
            !code.findAll({"define", "SCREENS_X", "(", literal, ")"}).empty()) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<GameFolder> GameFolder::at(const std::filesystem::path& folder) {
    std::error_code absent;
    const auto isLaidOut = [&](const GameFolder& game) {
        return std::filesystem::exists(game.bodyTable(), absent) ||
               std::filesystem::exists(game.townTable(), absent) || game.kind();
    };
    if (GameFolder game{folder}; isLaidOut(game)) {
        return game;
    }
    for (const GameFolder& above :
         {GameFolder{(folder / "..").lexically_normal()}, GameFolder{folder / ".."}}) {
        // The second differs from the first where the folder is a symbolic link.
        if (std::filesystem::equivalent(above.sources(), folder, absent) && isLaidOut(above)) {
            return above;
        }
    }
    return std::nullopt;
}

std::optional<GameKind> GameFolder::kind() const {
    const CCode definitions(contentsOf(sources() / "defs.h").value_or(""));
    if (definesScreensAcross(definitions, kTankCombat4x4)) {
        return GameKind{"the 4x4 game", kTankCombat4x4, false};
    }
    if (!definesScreensAcross(definitions, kTankCombat)) {
        return std::nullopt;
    }
    std::error_code absent;
    return std::filesystem::exists(townTable(), absent) ? GameKind{"the 8x8 game in 3-D", kTankCombat, true}
                                                        : GameKind{"the flat 8x8 game", kTankCombat, false};
}

bool GameFolder::appliesPlacements() const {
    return !CCode(contentsOf(sources() / "sim.c").value_or("")).findAll({"map_apply_placements"}).empty();
}

bool GameFolder::drawsPaint() const {
    const CCode code(contentsOf(townLayout()).value_or(""));
    return !code.findAll({"map_paint_cell"}).empty() || !code.findAll({"map_paint_tree"}).empty();
}

bool GameFolder::holdsGame() const {
    std::error_code absent;
    return kind() || std::filesystem::exists(originals(), absent) ||
           makerOf(bodyTable()) == FileMaker::GameTool || makerOf(townTable()) == FileMaker::GameTool;
}

} // namespace mapkiln
