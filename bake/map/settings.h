#pragma once

#include "bake/map/art_settings.h"
#include "bake/map/design.h"
#include "bake/map/entities.h"
#include "bake/map/height_map.h"
#include "bake/map/holdings.h"
#include "bake/map/link.h"
#include "bake/map/packing.h"
#include "bake/map/save_and_quit.h"
#include "bake/map/tunables.h"

namespace mapkiln {

/// A warning that the designer has accepted. It applies for as long as the warning has exactly these cells.
struct AcceptedWarning {
    /// The name of its code, which this release may not know.
    std::string code;
    std::vector<Cell> cells;

    bool operator==(const AcceptedWarning&) const = default;
};

/// Looks warnings up in logarithmic time. The list must outlive it, unchanged.
class AcceptedIndex {
public:
    explicit AcceptedIndex(std::span<const AcceptedWarning> accepted);

    bool contains(std::string_view code, const std::vector<Cell>& cells) const;
    bool contains(const AcceptedWarning& warning) const { return contains(warning.code, warning.cells); }

private:
    std::vector<const AcceptedWarning*> sorted_;
};

/// Something in a map's source that may affect play, and that the map does not model.
struct Unread {
    /// A warp that has no cell to stand on is known to do nothing, and is a fault of the source's.
    enum class Kind : std::uint8_t { Unknown, UnusableWarp, BrokenWarp };

    /// A sentence without its full stop.
    std::string what;
    /// In reading order.
    std::vector<Cell> cells;
    Kind kind = Kind::Unknown;

    bool operator==(const Unread&) const = default;
};

/// Everything in a map that is neither a layer nor an entity.
struct Settings {
    Tunables tunables;
    /// The most edge points that the game has room for.
    int edgeCap = 0;
    SaveAndQuit saveAndQuit;
    HighGround highGround;
    std::vector<AcceptedWarning> accepted;
    ArtSettings art;
    Design design;
    std::vector<ForeignKey> foreignKeys;
    std::vector<Unread> unread;
    /// Where start 0 was put, if nothing marked it and there were several large areas to choose from. The
    /// start is a guess for as long as it stands there.
    std::optional<Cell> guessedStart;
    /// Set if the walls stay in other tools' files, and are read from there each time.
    std::optional<Link> link;
    /// Which level each cell belongs to. Empty for a native map, and for a copy once it is saved.
    Packing packing;
    /// What has no cell in the packing, as its level is absent or has shrunk. It is kept until it has one
    /// again.
    Holdings absent;

    bool operator==(const Settings&) const = default;
};

} // namespace mapkiln
