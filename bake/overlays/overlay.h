#pragma once

#include "bake/baker/baker.h"
#include "bake/base/colours.h"

namespace mapkiln {

/// What an overlay draws over the map, as plain data that any renderer can use.
struct Drawing {
    /// Starts at the centre of a cell, and may end beyond the world's edge.
    struct Line {
        Cell from;
        Offset way;
        Colour colour;

        bool operator==(const Line&) const = default;
    };

    /// A number shown at the centre of an area, if there is room.
    struct Label {
        CellRect area;
        int value = 0;

        bool operator==(const Label&) const = default;
    };

    struct LegendEntry {
        Colour colour;
        std::string meaning;

        bool operator==(const LegendEntry&) const = default;
    };

    explicit Drawing(const Geometry& geometry) : tints(geometry.worldSize(), Colour{0, 0, 0, 0}) {}

    Grid<Colour> tints;
    /// Empty if there are no arrows.
    Grid<std::optional<Compass>> arrows;
    std::vector<Line> lines;
    std::vector<Label> labels;
    std::vector<LegendEntry> legend;

    bool operator==(const Drawing&) const = default;
};

struct Overlay {
    /// Must not change: the command line, actions and settings refer to it.
    std::string_view name;
    std::string_view title;
    std::string_view help;
    /// Whether it depends on the focused cell, which in the editor is the one under the pointer.
    bool needsFocus;
    Drawing (*draw)(const Baker& baked, std::optional<Cell> focus);
};

std::span<const Overlay> allOverlays();

Drawing drawRegions(const Baker& baked, std::optional<Cell> focus);
Drawing drawEdgeGraph(const Baker& baked, std::optional<Cell> focus);
Drawing drawBorderCosts(const Baker& baked, std::optional<Cell> focus);
Drawing drawDistances(const Baker& baked, std::optional<Cell> focus);
Drawing drawLongest(const Baker& baked, std::optional<Cell> focus);
Drawing drawChokePoints(const Baker& baked, std::optional<Cell> focus);
Drawing drawNeeds(const Baker& baked, std::optional<Cell> focus);
Drawing drawHeights(const Baker& baked, std::optional<Cell> focus);
Drawing drawRebaked(const Baker& baked, std::optional<Cell> focus);

} // namespace mapkiln
