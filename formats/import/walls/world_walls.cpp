#include "formats/import/walls/world_walls.h"

#include "formats/import/levels/plain_names.h"
#include "formats/import/levels/shelves.h"
#include "formats/import/walls/layer_agreement.h"
#include "formats/import/walls/level_walls.h"
#include "formats/io/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace mapkiln {

namespace {

class WorldReader {
public:
    WorldReader(const SourceFile& file, const ImportOptions& options) : file_(file), options_(options) {}

    SourceInfo& source() { return source_; }

    void add(const SourceLevel& level) {
        const LayerChoice choice = chooseLayers(level, options_);
        notes_.sawLevel(level, choice);
        LayerSurvey survey = surveyOf(level, choice);
        LevelWalls walls = wallsOfLevel(level, choice, options_.rules, decoder_, notes_);
        kUnpackedCellLimit.check(cells_ += walls.extent.size.area(), file_.path,
                                 level.file == file_.path ? level.location : SourceLocation{});
        if (!choice.layers.empty() &&
            std::exchange(cellSize_, walls.cellSize).value_or(walls.cellSize) != walls.cellSize) {
            throw FileError(file_.path,
                            fmt::format("{} has tiles of another size than the maps before it", level.name));
        }
        const Cell corner = positionOf(level, walls) + (walls.extent.origin - Cell{});
        levelsAtDepth_[level.depth].push_back(grids_.size());
        grids_.push_back(
            {identityOf(level),
             std::move(walls.tiles),
             corner,
             walls.extent.origin,
             std::move(walls.objects),
             {level.file, choice.layers, choice.walls, walls.cellSize, std::move(walls.shapedWalls),
              std::make_shared<const Grid<SourceLocation>>(std::move(walls.locations))},
             std::move(walls.fences),
             std::move(walls.barredEntries),
             std::move(walls.terrainRulesUsed),
             std::move(walls.undrawn),
             std::move(survey)});
    }

    SourceWorld finish() && {
        if (grids_.empty()) {
            throw FileError(file_.path, "this world has no maps in it");
        }
        notes_.finish();
        const std::vector<CellRect> depths = separateDepths();
        SourceWorld world{std::move(grids_), std::move(source_)};
        if (!options_.isOneOfMany) {
            settleLayers(world, options_, file_.path);
        }
        if (options_.gaps == Tile::Open) {
            world.openGround = depths;
        }
        return world;
    }

private:
    /// Lays the depths side by side, and returns the box round each.
    std::vector<CellRect> separateDepths() {
        std::vector<CellRect> boxes;
        std::vector<ShelfItem> items;
        for (const auto& [depth, levels] : levelsAtDepth_) {
            std::vector<Cell> corners;
            for (const std::size_t level : levels) {
                corners.insert(corners.end(), {grids_[level].position, grids_[level].area().last()});
            }
            items.push_back({boxes.emplace_back(boundsOf(corners)).size});
        }
        if (boxes.size() == 1) {
            return boxes;
        }
        std::ranges::for_each(items,
                              [&](const ShelfItem& item) { checkedPackedSize(item.size, file_.path); });
        const std::vector<Cell> corners = shelve(items, options_.screenSize);
        for (std::size_t nth = 0; const auto& [depth, levels] : levelsAtDepth_) {
            for (const std::size_t level : levels) {
                grids_[level].position = corners[nth] + (grids_[level].position - boxes[nth].origin);
            }
            boxes[nth].origin = corners[nth];
            ++nth;
        }
        return boxes;
    }

    LevelId identityOf(const SourceLevel& level) const {
        if (!level.id.empty()) {
            return {LevelId::Kind::Tool, level.id, level.name};
        }
        return {LevelId::Kind::File,
                toUtf8(level.file.lexically_proximate(file_.path.parent_path()).lexically_normal()),
                level.name};
    }

    LayerSurvey surveyOf(const SourceLevel& level, const LayerChoice& choice) {
        LayerSurvey survey{.isDecided = choice.reason < LayerChoice::Reason::OnlyOne, .found = choice.found};
        for (std::size_t index = 0; index < level.layers.size(); ++index) {
            if (level.layers[index].kind == SourceLayer::Kind::Cells &&
                (!survey.isDecided || !std::ranges::binary_search(choice.layers, index))) {
                survey.cellLayers.push_back(level.layers[index].uniqueName());
                kObjectBytesLimit.check(nameBytes_ += 128 + 2 * survey.cellLayers.back().size(), file_.path);
            }
        }
        if (!survey.isDecided || grids_.empty()) {
            survey.allLayers = layerNamesOf(level);
        }
        return survey;
    }

    Cell positionOf(const SourceLevel& level, const LevelWalls& walls) {
        // Levels in a line are laid edge to edge in cells, as one need not be a whole number of them long.
        if (level.placement == SourceLevel::Placement::EastOfLast) {
            return {std::exchange(along_, along_ + walls.extent.size.width), 0};
        }
        if (level.placement == SourceLevel::Placement::SouthOfLast) {
            return {0, std::exchange(along_, along_ + walls.extent.size.height)};
        }
        const SourcePoint cells{level.position.x / walls.cellSize.width,
                                level.position.y / walls.cellSize.height};
        if (cells.x != std::floor(cells.x) || cells.y != std::floor(cells.y)) {
            source_.note(
                fmt::format(
                    "{} is at {},{}, which is off its grid of {} pixels, and is moved to the nearest cell",
                    level.name, level.position.x, level.position.y, toString(walls.cellSize)),
                ImportNote::Topic::Routine);
        }
        return {floorToCell(cells.x + 0.5), floorToCell(cells.y + 0.5)};
    }

    const SourceFile& file_;
    const ImportOptions& options_;
    SourceInfo source_;
    WallNotes notes_{options_, source_};
    LayerDecoder decoder_{file_.path};
    std::vector<LevelGrid> grids_;
    std::map<int, std::vector<std::size_t>> levelsAtDepth_;
    std::optional<Size> cellSize_;
    std::int64_t cells_ = 0;
    std::size_t nameBytes_ = 0;
    int along_ = 0;
};

} // namespace

SourceWorld wallsOfWorld(const AnyLevelReader& read, const SourceFile& file, const ImportOptions& options,
                         const LevelVisitor& alsoVisit) {
    WorldReader reader(file, options);
    read(file, options, reader.source(), [&](const SourceLevel& level) {
        reader.add(level);
        if (alsoVisit) {
            alsoVisit(level);
        }
    });
    return std::move(reader).finish();
}

} // namespace mapkiln
