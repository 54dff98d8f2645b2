#include "formats/models/game_folder.h"

namespace mapkiln {

std::optional<GameFolder> GameFolder::at(const std::filesystem::path& folder) {
    std::error_code absent;
    const auto hasTable = [&](const GameFolder& game) {
        return std::filesystem::exists(game.bodyTable(), absent) ||
               std::filesystem::exists(game.townTable(), absent);
    };
    if (const GameFolder game{folder}; hasTable(game)) {
        return game;
    }
    const GameFolder above{(folder / "..").lexically_normal()};
    return hasTable(above) && std::filesystem::equivalent(above.sources(), folder, absent)
               ? std::optional(above)
               : std::nullopt;
}

} // namespace mapkiln
