#include "bake/map/patch.h"

#include "bake/base/wording.h"

#include <algorithm>
#include <iterator>

namespace mapkiln {
namespace {

bool inReadingOrder(const CellChange& a, const CellChange& b) {
    return a.cell < b.cell;
}

} // namespace

Patch Patch::painting(const Terrain& terrain, std::span<const Cell> rawCells, Tile tile) {
    Patch patch;
    for (const Cell raw : rawCells) {
        const std::optional<Cell> cell = terrain.geometry().locate(raw);
        if (cell && terrain[*cell] != tile) {
            patch.cells.push_back({*cell, tile});
        }
    }
    std::sort(patch.cells.begin(), patch.cells.end(), inReadingOrder);
    patch.cells.erase(std::unique(patch.cells.begin(), patch.cells.end()), patch.cells.end());
    return patch;
}

Patch Patch::between(const Terrain& before, const Terrain& after) {
    assert(before.geometry() == after.geometry());
    Patch patch;
    for (const Cell cell : before.geometry().cells()) {
        if (before[cell] != after[cell]) {
            patch.cells.push_back({cell, after[cell]});
        }
    }
    return patch;
}

Patch Patch::between(const Setup& before, Setup after) {
    Patch patch;
    if (before != after) {
        patch.setup = SetupChange{before, std::move(after)};
    }
    return patch;
}

Patch Patch::reversed() const {
    Patch back = *this;
    for (CellChange& change : back.cells) {
        change.after = inverted(change.after);
    }
    if (back.setup) {
        std::swap(back.setup->before, back.setup->after);
    }
    return back;
}

Patch Patch::then(const Patch& next) const {
    Patch both;
    if (setup && next.setup) {
        both = between(setup->before, next.setup->after);
    } else {
        both.setup = setup ? setup : next.setup;
    }
    // There are two tiles, so a cell that changes twice is back where it began.
    std::set_symmetric_difference(cells.begin(), cells.end(), next.cells.begin(), next.cells.end(),
                                  std::back_inserter(both.cells), inReadingOrder);
    return both;
}

std::vector<Screen> Patch::touchedScreens(const Geometry& geometry) const {
    std::vector<Screen> screens;
    for (const CellChange& change : cells) {
        screens.push_back(geometry.screenOf(change.cell));
    }
    std::sort(screens.begin(), screens.end());
    screens.erase(std::unique(screens.begin(), screens.end()), screens.end());
    return screens;
}

void Patch::applyTo(Map& map) const {
    for (const CellChange& change : cells) {
        assert(map.terrain[change.cell] != change.after);
        map.terrain.set(change.cell, change.after);
    }
    if (setup) {
        assert(map.setup == setup->before);
        map.setup = setup->after;
    }
}

std::string toString(const Patch& patch) {
    const auto walled = std::count_if(patch.cells.begin(), patch.cells.end(),
                                      [](const CellChange& change) { return change.after == Tile::Wall; });
    const auto opened = std::ssize(patch.cells) - walled;
    if (opened > 0 && walled > 0) {
        return counted(opened, "cell") + " opened, " + std::to_string(walled) + " walled";
    }
    if (!patch.cells.empty()) {
        return counted(patch.cells.size(), "cell") + (opened > 0 ? " opened" : " walled");
    }
    return patch.setup ? "setup changed" : "nothing changed";
}

} // namespace mapkiln
