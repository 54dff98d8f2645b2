#pragma once

#include "formats/import/levels/import.h"
#include "tests/support/support.h"

#include <map>

namespace mapkiln {

using TiledProperties = std::map<std::string, std::string>;

/// A Tiled object on these cells.
std::string objectOn(const CellRect& cells, const std::string& type, const TiledProperties& properties = {},
                     const std::string& name = "");
std::string objectAt(Cell cell, const std::string& type, const TiledProperties& properties = {},
                     const std::string& name = "");
/// An object of the type "door", with the properties map, x and y.
std::string doorAt(Cell cell, const std::string& map, Cell end);

/// The rule for `doorAt`.
inline const std::string kDoorRule = "door is warp, map=@map, x=@x, y=@y";

/// A folder of Tiled maps, and a link to the folder.
class SmallGame {
public:
    /// Writes maps/NAME.tmx, with the layers "Ground", "Collision" and "Things". In the rows, # is a wall, a
    /// space has no tile, and a digit is that tile of the ground's set. Tile 2 has the properties enter=up
    /// and leave=down, and tile 3 is of the class "Rail".
    void addMap(const std::string& name, const std::vector<std::string>& rows,
                const std::string& objects = "", const TiledProperties& properties = {}) const;

    /// Runs `mapkiln link` on the folder, with these options and rules.
    Outcome link(std::vector<std::string> options, const std::vector<std::string>& rules) const;

    std::string path() const { return folder / "game.kiln.json"; }
    Import load(const ImportOptions& options = {}) const;
    Outcome check(const std::vector<std::string>& options = {}) const;

    /// A line for each finding but the pockets, such as "trap at 1,0 in a.tmx".
    std::string findings() const;
    /// A line for each warp, such as "1,0 in a.tmx > 2,0 in b.tmx", in the order of their ids.
    std::string warps() const;
    /// Whether some play reaches a cell such as "a.tmx:1,0".
    bool reaches(const std::string& cell) const;

    TempFolder folder;
};

/// A town that is the start, with doors to an inn and a cellar. The inn's door leads back, the cellar has
/// none, and nothing leads to the attic. Each map is 8 by 5, with a wall round it.
void linkSmallTown(const SmallGame& game);

} // namespace mapkiln
