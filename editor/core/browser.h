#pragma once

#include "bake/map/patch.h"

namespace mapkiln {

/// Which part of a world of several levels is shown, and where the user has been. The world is shown a sheet
/// at a time. A sheet is one level, or levels that touch, as those of an overworld do.
class Browser {
public:
    explicit Browser(const Map& map) { follow(map); }

    /// Keeps to the level that was shown, wherever it now lies. If that is gone, shows the first start's.
    void follow(const Map& map);

    bool hasSheets() const { return sheets_.size() > 1; }
    bool showsAll() const { return showsAll_ || !hasSheets(); }
    void setShowsAll(bool showsAll) { showsAll_ = showsAll; }

    CellRect shown() const { return showsAll() ? world_ : sheetAt(focus()); }
    /// The whole world if it is one sheet, or if the cell is on none.
    CellRect sheetAt(Cell cell) const;
    /// The level that was last gone to. Null in a native map.
    const PackedLevel* level() const { return place_ ? packing_.find(place_->level) : nullptr; }

    /// Shows the cell's sheet. A cell between the levels is ignored.
    void show(Cell cell);
    /// Remembers a cell for `goBack`.
    void leave(Cell cell);
    bool canGoBack() const { return !trail_.empty(); }
    /// Shows the cell that was last left, and returns it.
    std::optional<Cell> goBack();

private:
    Cell focus() const { return level()->area.origin; }

    Packing packing_;
    CellRect world_;
    std::vector<CellRect> sheets_;
    std::optional<Place> place_;
    std::vector<Place> trail_;
    bool showsAll_ = false;
};

/// The patch without its changes to what is off the sheet. Returns nothing if it would put an entity or a
/// warp's end there.
std::optional<Patch> confinedTo(const CellRect& sheet, Patch patch);

/// The warp on the cell that leads to another cell, or null.
const Entity* warpFrom(Cell cell, const Entities& entities);

} // namespace mapkiln
