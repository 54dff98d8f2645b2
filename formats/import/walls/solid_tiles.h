#pragma once

#include "formats/import/walls/shapes.h"

#include <unordered_map>

namespace mapkiln {

/// What the wall tiles of one layer fill. A tile fills its collision shapes or, if it has none and the map is
/// orthogonal, the cells whose centres its picture covers. It also fills its own cell, unless it has shapes
/// and is a wall only for being solid. Each tile is worked out once for each way that it is flipped.
class TileFootprints {
public:
    /// `levelSize` bounds how far a footprint need reach.
    TileFootprints(const SourceLevel& level, const SourceLayer& layer, const std::optional<WallValues>& walls,
                   Size levelSize, ShapeScanner& scanner);

    struct Entry {
        /// For a tile in cell 0,0, once the layer has been moved by its `cellOffset`.
        Footprint print;
        /// The work of laying it.
        std::int64_t cost = 0;
    };

    /// Takes a value with its flags. Returns null if the tile fills its own cell and nothing else.
    const Entry* of(TileValue stored);

private:
    std::optional<Entry> make(TileValue stored);
    Footprint scan(std::vector<SourceShape> shapes, const Affine& placement);

    const SourceLevel& level_;
    const SourceLayer& layer_;
    const std::optional<WallValues>& walls_;
    CellRect reach_;
    ShapeScanner& scanner_;
    std::unordered_map<TileValue, std::optional<Entry>> known_;
    std::size_t parts_ = 0;
};

/// An object's own shape or, for a tile object, its tile's shapes if it has any. In the level's pixels.
std::vector<SourceShape> collisionOfObject(const SourceLevel& level, const SourceLayer& layer,
                                           const SourceObject& object);

} // namespace mapkiln
