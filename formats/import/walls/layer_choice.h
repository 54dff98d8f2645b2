#pragma once

#include "formats/import/levels/level.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

/// Thrown when it is unclear which of several layers holds the walls. The caller can ask the user and retry.
class UnknownLayer : public FileError {
public:
    UnknownLayer(const std::filesystem::path& file, const std::string& cause,
                 std::vector<std::string> layers);

    const std::vector<std::string>& layers() const { return layers_; }

private:
    std::vector<std::string> layers_;
};

/// Which of a level's layers hold the walls, and why.
struct LayerChoice {
    enum class Reason {
        Asked,
        NamedForWalls,
        /// The values say which tiles are walls, in whatever layer.
        ByValues,
        OnlyOne,
        Unclear,
    };

    Reason reason;
    /// Places in the level's list.
    std::vector<std::size_t> layers = {};
    std::optional<WallValues> walls = {};
    /// Those of the names asked for that the level has.
    std::vector<std::string> found = {};
};

/// Takes the layers asked for; else none, if a rule makes walls; else one plainly named for walls; else solid
/// tiles, if any are marked; else the only layer of cells. A name may begin with its groups, or be a group's.
/// Throws if a name fits several layers.
LayerChoice chooseLayers(const SourceLevel& level, const ImportOptions& options);

/// The names of the layers that could hold walls, those of cells first.
std::vector<std::string> layerNamesOf(const SourceLevel& level);

} // namespace mapkiln
