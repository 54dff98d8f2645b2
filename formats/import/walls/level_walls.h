#pragma once

#include "formats/import/walls/layer_choice.h"
#include "formats/import/walls/shapes.h"
#include "formats/import/walls/wall_notes.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace mapkiln {

/// The walls of one level, in its own cells.
struct LevelWalls {
    CellRect extent;
    Size cellSize;
    Tiles tiles = {};
    Grid<SourceLocation> locations = {};
    /// In the cells of `tiles`.
    std::vector<PlacedObject> objects = {};
    /// As in `ShapeCanvas`.
    OptionalLayer fences = {};
    OptionalLayer shapedWalls = {};
    /// These three are as in `LevelGrid`.
    OptionalLayer barredEntries = {};
    std::set<std::size_t> terrainRulesUsed = {};
    std::shared_ptr<const OptionalLayer> undrawn = {};

    /// The cell of `tiles` that the level's own cell is.
    Cell inGrid(Cell own) const { return Cell{} + (own - extent.origin); }
};

/// Decodes layers, and holds all the levels of a world together to the limits.
class LayerDecoder {
public:
    explicit LayerDecoder(std::filesystem::path world) : world_(std::move(world)) {}

    std::vector<Chunk> decode(const SourceLevel& level, const SourceLayer& layer);
    ShapeScanner& scanner() { return scanner_; }
    void countObject(const SourceObject& object);
    /// Counts cells that are listed with an object.
    void countCells(std::size_t cells) {
        kObjectBytesLimit.check(objectBytes_ += cells * sizeof(Cell), world_);
    }

private:
    std::filesystem::path world_;
    std::int64_t cells_ = 0;
    ShapeScanner scanner_;
    std::size_t objects_ = 0;
    std::size_t objectBytes_ = 0;
};

/// Roughly what an object takes in memory.
std::size_t bytesOf(const SourceObject& object);

/// Whether a value is a wall.
bool isWallValue(const SourceLayer& layer, const ValueMeaning& meaning,
                 const std::optional<WallValues>& walls);

LevelWalls wallsOfLevel(const SourceLevel& level, const LayerChoice& choice,
                        std::span<const ImportRule> rules, LayerDecoder& decoder, WallNotes& notes);

} // namespace mapkiln
