#include "formats/import/walls/undrawn_cells.h"

#include "formats/import/levels/plain_names.h"

#include <algorithm>

namespace mapkiln {

namespace {

class UndrawnCells {
public:
    UndrawnCells(const SourceLevel& level, const LevelWalls& walls)
        : level_(level), walls_(walls), decoder_(level.file), left_(walls.tiles),
          openCount_(std::ranges::count(walls.tiles.values(), Tile::Open)), leftCount_(openCount_) {}

    /// The ground comes first and usually covers all, so most layers are never decoded.
    std::shared_ptr<const OptionalLayer> find() && {
        for (const SourceLayer& layer : level_.layers) {
            if (leftCount_ > 0 && !layer.isHidden && layer.opacity > 0) {
                drawLayer(layer);
            }
        }
        if (leftCount_ == 0 || leftCount_ == openCount_) {
            return nullptr;
        }
        auto undrawn = std::make_shared<OptionalLayer>();
        for (const Cell at : left_.cells()) {
            if (left_[at] == Tile::Open) {
                undrawn->set(at, 1, left_.size());
            }
        }
        return undrawn;
    }

private:
    void drawCell(Cell own) {
        if (walls_.extent.contains(own) &&
            std::exchange(left_[walls_.inGrid(own)], Tile::Wall) == Tile::Open) {
            --leftCount_;
        }
    }

    void drawLayer(const SourceLayer& layer) {
        if (layer.sprites) {
            layer.sprites([&](const Sprite& sprite) {
                const CellRect area =
                    cellsCentredIn(sprite.corners, layer.offset, walls_.cellSize).within(walls_.extent);
                decoder_.scanner().countReuse(area.empty() ? 0 : area.size.area(), level_.file,
                                              level_.location);
                for (const Cell cell : area) {
                    drawCell(cell);
                }
            });
        } else if (layer.chunks && !level_.tileSets.empty() && layer.cellSize == walls_.cellSize &&
                   lettersOf(layer.name).find("colli") == std::string::npos) {
            const Offset offset = layer.cellOffset();
            forEachTile(decoder_.decode(level_, layer),
                        [&](Cell cell, TileValue value, SourceLocation /*location*/) {
                            if (value != layer.emptyValue) {
                                drawCell(cell + offset);
                            }
                        });
        }
    }

    const SourceLevel& level_;
    const LevelWalls& walls_;
    LayerDecoder decoder_;
    /// Open where the level is, and nothing has been drawn yet.
    Tiles left_;
    std::ptrdiff_t openCount_;
    std::ptrdiff_t leftCount_;
};

} // namespace

std::shared_ptr<const OptionalLayer> undrawnCellsOf(const SourceLevel& level, const LevelWalls& walls) {
    try {
        return UndrawnCells(level, walls).find();
    } catch (const FileError&) {
        // Damaged art does not stop the walls from being checked.
        return nullptr;
    }
}

} // namespace mapkiln
