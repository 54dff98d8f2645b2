#pragma once

#include "bake/map/art_settings.h"
#include "bake/map/entities.h"
#include "bake/map/height_map.h"
#include "bake/map/link.h"
#include "bake/map/source_parts.h"
#include "bake/map/tunables.h"

namespace mapkiln {

/// A warning that the designer has accepted. It applies for as long as the warning has exactly these cells.
struct AcceptedWarning {
    std::string code;
    std::vector<Cell> cells;

    bool operator==(const AcceptedWarning&) const = default;
};

/// Everything in a map that is neither a layer nor an entity.
struct Settings {
    Tunables tunables;
    /// The most edge points that the game has room for.
    int edgeCap = 0;
    HighGround highGround;
    std::vector<AcceptedWarning> accepted;
    ArtSettings art;
    std::vector<ForeignKey> foreignKeys;
    /// Set if the walls stay in other tools' files, and are read from there each time.
    std::optional<Link> link;
    /// For naming cells as the source does. Only a linked map keeps it when saved.
    SourceLayout layout;

    bool operator==(const Settings&) const = default;
};

} // namespace mapkiln
