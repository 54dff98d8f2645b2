#pragma once

#include "formats/import/levels/rule_matching.h"
#include "formats/import/walls/level_walls.h"
#include "formats/import/walls/shape_canvas.h"

namespace mapkiln {

/// Paints what rules make of a level's tiles and objects over its walls. A wall, a floor and a one-sided cell
/// each replace what the cell was, and fences add up.
class RuledTerrain {
public:
    RuledTerrain(const SourceLevel& level, std::span<const ImportRule> rules, LayerDecoder& decoder,
                 ShapeCanvas& canvas, LevelWalls& walls)
        : level_(level), rules_(rules), decoder_(decoder), canvas_(canvas), walls_(walls) {}

    /// Also adds the tiles that are entities or starts to the objects, as runs.
    void applyToTiles(const SourceLayer& layer, const std::vector<Chunk>& chunks);

    /// Returns false if the object's rule, if it has one, makes no terrain.
    bool applyToObject(const SourceLayer& layer, const SourceObject& object);

private:
    /// What a rule does to each of its cells.
    struct Brush {
        RuleEffect effect = RuleEffect::Ignored;
        Sides fences = {};
        Sides barredEntries = {};
        Sides barredExits = {};
    };
    struct RuledTile;

    Brush brushOf(const RuleMatch& match, SourceLocation location);
    RuledTile ruledTileOf(const SourceLayer& layer, TileValue value, SourceLocation location);
    void paint(const Brush& brush, Cell own, SourceLocation location);
    void stampWall(const Footprint& print, Offset offset, SourceLocation location);
    void addToRun(const RuledTile& tile, Cell own, SourceLocation location);

    const SourceLevel& level_;
    std::span<const ImportRule> rules_;
    LayerDecoder& decoder_;
    ShapeCanvas& canvas_;
    LevelWalls& walls_;
};

} // namespace mapkiln
