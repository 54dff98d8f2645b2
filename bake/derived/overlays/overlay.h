#pragma once

#include "bake/base/colours.h"
#include "bake/derived/baker.h"

namespace mapkiln {

/// What an overlay lays over the map, as plain values that any painter can draw.
struct Drawing {
    /// From the middle of a cell. It may end beyond the world's edge.
    struct Line {
        Cell from;
        Offset way;
        Colour colour;
    };

    /// Figures in the middle of a screen.
    struct Label {
        Screen screen;
        int value = 0;
    };

    struct LegendEntry {
        Colour colour;
        std::string meaning;
    };

    explicit Drawing(const Geometry& geometry) : tints(geometry.worldSize(), Colour{0, 0, 0, 0}) {}

    Grid<Colour> tints;
    /// Of no size, if there are none.
    Grid<std::optional<Compass>> arrows;
    std::vector<Line> lines;
    std::vector<Label> labels;
    std::vector<LegendEntry> legend;
};

struct Overlay {
    /// Stable: the command line, actions and settings go by it.
    std::string_view name;
    std::string_view title;
    std::string_view help;
    /// It depends on the cell in focus, which in the editor is the one under the pointer.
    bool needsFocus;
    Drawing (*draw)(const Baker& baked, std::optional<Cell> focus);
};

std::span<const Overlay> allOverlays();

Drawing drawRegions(const Baker& baked, std::optional<Cell> focus);
Drawing drawEdgeGraph(const Baker& baked, std::optional<Cell> focus);
Drawing drawDistances(const Baker& baked, std::optional<Cell> focus);
Drawing drawLongest(const Baker& baked, std::optional<Cell> focus);
Drawing drawChokePoints(const Baker& baked, std::optional<Cell> focus);
Drawing drawHeights(const Baker& baked, std::optional<Cell> focus);
Drawing drawRebaked(const Baker& baked, std::optional<Cell> focus);

} // namespace mapkiln
