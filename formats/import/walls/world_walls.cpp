#include "formats/import/walls/world_walls.h"

#include "formats/import/levels/plain_names.h"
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
        remember(level, choice);
        LevelWalls walls = wallsOfLevel(level, choice, options_.rules, decoder_, notes_);
        kUnpackedCellLimit.check(cells_ += walls.extent.size.area(), file_.path,
                                 level.file == file_.path ? level.location : SourceLocation{});
        if (!choice.layers.empty() &&
            std::exchange(cellSize_, walls.cellSize).value_or(walls.cellSize) != walls.cellSize) {
            throw FileError(file_.path,
                            fmt::format("{} has tiles of another size than the maps before it", level.name));
        }
        const Cell corner = positionOf(level, walls) + (walls.extent.origin - Cell{});
        grids_.push_back(
            {identityOf(level),
             std::move(walls.tiles),
             corner,
             walls.extent.origin,
             std::move(walls.locations),
             std::move(walls.objects),
             {level.file, choice.layers, choice.walls, walls.cellSize, std::move(walls.shapedWalls)},
             std::move(walls.fences)});
    }

    SourceWorld finish() && {
        if (grids_.empty()) {
            throw FileError(file_.path, "this world has no maps in it");
        }
        for (const std::string& wanted : options_.layers) {
            if (!found_.contains(wanted)) {
                throw UnknownLayer(
                    file_.path,
                    fmt::format("no {} {}",
                                grids_.size() == 1 ? "layer is named" : "map of this world has a layer named",
                                jsonQuoted(wanted)),
                    firstNames_);
            }
        }
        notes_.finish();
        for (const Undecided& level : undecided_) {
            settle(level);
        }
        SourceWorld world{std::move(grids_), std::move(source_)};
        if (options_.gaps == Tile::Open) {
            world.openGround = {world.bounds()};
        }
        return world;
    }

private:
    /// A level whose layers do not show which holds the walls. The other levels may.
    struct Undecided {
        std::size_t index;
        std::vector<std::string> cellLayers;
        std::vector<std::string> allLayers;
    };

    LevelId identityOf(const SourceLevel& level) const {
        if (!level.id.empty()) {
            return {LevelId::Kind::Tool, level.id, level.name};
        }
        return {LevelId::Kind::File,
                toUtf8(level.file.lexically_proximate(file_.path.parent_path()).lexically_normal()),
                level.name};
    }

    void remember(const SourceLevel& level, const LayerChoice& choice) {
        if (firstNames_.empty()) {
            firstNames_ = layerNamesOf(level);
        }
        found_.insert(choice.found.begin(), choice.found.end());
        const bool isDecided = choice.reason < LayerChoice::Reason::OnlyOne;
        std::vector<std::string> cellLayers;
        for (std::size_t index = 0; index < level.layers.size(); ++index) {
            if (level.layers[index].kind == SourceLayer::Kind::Cells &&
                (!isDecided || !std::ranges::binary_search(choice.layers, index))) {
                cellLayers.push_back(level.layers[index].uniqueName());
                kObjectBytesLimit.check(nameBytes_ += 128 + 2 * cellLayers.back().size(), file_.path);
            }
        }
        if (isDecided) {
            hasDecided_ = true;
            notWalls_.insert(cellLayers.begin(), cellLayers.end());
        } else {
            undecided_.push_back({grids_.size(), cellLayers, layerNamesOf(level)});
        }
    }

    void settle(const Undecided& level) {
        LevelGrid& grid = grids_[level.index];
        const std::string& name = grid.id.name();
        PartOrigin& origin = grid.origin;
        if (hasDecided_ && std::ranges::all_of(level.cellLayers, [&](const std::string& layer) {
                return notWalls_.contains(layer);
            })) {
            grid.tiles.fill(Tile::Open);
            grid.fences = origin.shapedWalls = {};
            origin.layers.clear();
            source_.note(fmt::format(
                "{} has none of the layers that hold walls in the other maps, so it is all open", name));
        } else if (level.allLayers.empty()) {
            throw FileError(origin.file, "there is no layer of cells here to take walls from");
        } else if (level.cellLayers.size() != 1) {
            throw UnknownLayer(origin.file,
                               options_.layers.empty() ? "it is not clear which layer holds the walls"
                                                       : "no layer is named " + quotedList(options_.layers),
                               level.allLayers);
        } else if (hasDecided_) {
            source_.note(fmt::format("{} has no such layer, so its only one, {}, is taken", name,
                                     jsonQuoted(level.cellLayers.front())));
        }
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
            source_.note(fmt::format(
                "{} is at {},{}, which is off its grid of {} pixels, and is moved to the nearest cell",
                level.name, level.position.x, level.position.y, toString(walls.cellSize)));
        }
        return {floorToCell(cells.x + 0.5), floorToCell(cells.y + 0.5)};
    }

    const SourceFile& file_;
    const ImportOptions& options_;
    SourceInfo source_;
    WallNotes notes_{options_, source_};
    LayerDecoder decoder_{file_.path};
    std::vector<LevelGrid> grids_;
    std::vector<Undecided> undecided_;
    std::vector<std::string> firstNames_;
    std::set<std::string> found_;
    std::set<std::string> notWalls_;
    bool hasDecided_ = false;
    std::optional<Size> cellSize_;
    std::int64_t cells_ = 0;
    std::size_t nameBytes_ = 0;
    int along_ = 0;
};

} // namespace

SourceWorld wallsOfWorld(LevelReader read, const SourceFile& file, const ImportOptions& options,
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
