#include "formats/import/levels/source_world.h"

#include "formats/io/limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// Two files may have one name, and one map may be placed twice, so repeats get a suffix such as "#2".
Packing packingOf(std::span<const LevelGrid> levels, Cell origin) {
    std::map<LevelId, int> usesOfId;
    std::map<std::string, int> usesOfName;
    const auto suffixOf = [](int nth) { return nth > 1 ? fmt::format("#{}", nth) : ""; };
    std::vector<PackedLevel> all;
    for (const LevelGrid& level : levels) {
        const LevelId id(level.id.kind(), level.id.text() + suffixOf(++usesOfId[level.id]),
                         level.id.name() + suffixOf(++usesOfName[level.id.name()]));
        all.push_back(
            {id, {Cell{} + (level.position - origin), level.tiles.size()}, level.ownOrigin, level.undrawn});
    }
    return Packing(std::move(all), origin);
}

void pasteLevels(std::span<const LevelGrid> levels, BareGrid& grid) {
    SourceInfo& source = grid.source;
    Grid<std::uint8_t> isCovered(grid.tiles.size());
    for (const LevelGrid& level : levels) {
        const Offset offset = level.position - source.packing.origin();
        std::optional<Cell> overlap;
        for (int y = 0; y < level.tiles.size().height; ++y) {
            const std::span<const Tile> own = level.tiles.row(y);
            const std::span<Tile> tiles = grid.tiles.row(y + offset.dy).subspan(offset.dx, own.size());
            const std::span<std::uint8_t> covered =
                isCovered.row(y + offset.dy).subspan(offset.dx, own.size());
            if (const auto first = std::ranges::find(covered, 1); !overlap && first != covered.end()) {
                overlap = Cell{static_cast<int>(first - covered.begin()), y} + offset;
            }
            for (std::size_t x = 0; x < own.size(); ++x) {
                tiles[x] = covered[x] != 0 ? std::max(tiles[x], own[x]) : own[x];
            }
            std::ranges::fill(covered, 1);
        }
        if (overlap) {
            source.note(fmt::format("{} and {} overlap; where they differ, the wall is taken",
                                    source.packing.levelAt(*overlap)->name(), level.id.name()));
        }
    }
}

} // namespace

SourceWorld SourceWorld::of(BareGrid grid, const std::filesystem::path& file) {
    const std::string name = toUtf8(file.filename());
    SourceWorld world{.levels = {}, .shape = grid.shape, .sizeClue = grid.sizeClue};
    world.levels.push_back({.id = {LevelId::Kind::File, name, name},
                            .tiles = std::move(grid.tiles),
                            .origin = {.file = file,
                                       .locations = std::make_shared<const Grid<SourceLocation>>(
                                           std::exchange(grid.source.locations, {}))}});
    world.source = std::move(grid.source);
    return world;
}

CellRect SourceWorld::bounds() const {
    std::vector<Cell> corners;
    for (const LevelGrid& level : levels) {
        corners.insert(corners.end(), {level.position, level.area().last()});
    }
    return boundsOf(corners);
}

void SourceWorld::add(SourceWorld&& other, Cell corner) {
    const Offset offset = corner - other.bounds().origin;
    for (LevelGrid& level : other.levels) {
        level.position = level.position + offset;
        levels.push_back(std::move(level));
    }
    for (const CellRect& area : other.openGround) {
        openGround.push_back({area.origin + offset, area.size});
    }
    for (Overlay& overlay : other.overlays) {
        overlays.push_back({std::move(overlay.tiles), overlay.position + offset, std::move(overlay.fences)});
    }
}

void addFences(const OptionalLayer& added, const CellRect& area, Size whole, OptionalLayer& fences) {
    for (const Cell at : added.empty() ? CellRect{} : CellRect{{0, 0}, area.size}) {
        const Cell cell = area.origin + (at - Cell{});
        fences.set(cell, fences[cell] | added[at], whole);
    }
}

/// Leaves room for the padding that fills out the last screens.
Size checkedPackedSize(Size box, const std::filesystem::path& file) {
    if (std::max(box.width, box.height) > kMaxPackedSide) {
        throw FileError(file,
                        fmt::format("the maps lie in a {} box, which is over the limit of {} cells a side",
                                    toString(box), kMaxPackedSide));
    }
    kPackedCellLimit.check(std::int64_t{box.width + kMaxSide} * (box.height + kMaxSide), file);
    return box;
}

BareGrid packed(SourceWorld world, const std::filesystem::path& file) {
    const CellRect box = world.bounds();
    const Size size = checkedPackedSize(box.size, file);
    BareGrid grid{{}, std::move(world.source), {}, world.shape, world.sizeClue, std::move(world.applySetup)};
    grid.source.packing = packingOf(world.levels, box.origin);
    if (world.levels.size() == 1) {
        grid.tiles = std::move(world.levels.front().tiles);
    } else {
        grid.tiles = Tiles(size, Tile::Wall);
        for (const CellRect& area : world.openGround) {
            for (const Cell cell : area) {
                grid.tiles[Cell{} + (cell - box.origin)] = Tile::Open;
            }
        }
        pasteLevels(world.levels, grid);
    }
    for (const auto& [tiles, position, fences] : world.overlays) {
        addFences(fences, {Cell{} + (position - box.origin), tiles.size()}, size, grid.fences);
        for (const Cell at : tiles.cells()) {
            Tile& tile = grid.tiles[at + (position - box.origin)];
            tile = std::max(tile, tiles[at]);
        }
    }
    for (std::size_t part = 0; LevelGrid & level : world.levels) {
        const CellRect& area = grid.source.packing.levels()[part++].area;
        addFences(level.fences, area, size, grid.fences);
        addFences(level.barredEntries, area, size, grid.barredEntries);
        grid.terrainRulesUsed.merge(level.terrainRulesUsed);
        for (PlacedObject& object : level.objects) {
            object.cell = object.cell + (level.position - box.origin);
            object.area.origin = object.area.origin + (level.position - box.origin);
            object.part = grid.source.origins.size();
            grid.objects.push_back(std::move(object));
        }
        level.objects = std::vector<PlacedObject>();
        grid.source.origins.push_back(std::move(level.origin));
    }
    return grid;
}

} // namespace mapkiln
