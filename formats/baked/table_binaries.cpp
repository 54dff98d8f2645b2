#include "formats/baked/table_binaries.h"

#include "bake/paths/next_hops.h"

#include <fmt/core.h>

#include <limits>

namespace mapkiln {

namespace {

std::string littleEndian(std::span<const std::uint16_t> words) {
    std::string bytes;
    bytes.reserve(2 * words.size());
    for (const std::uint16_t word : words) {
        bytes += static_cast<char>(word & 0xFFU);
        bytes += static_cast<char>(word >> 8U);
    }
    return bytes;
}

std::string l1Bytes(const PathTables& tables) {
    std::string bytes;
    for (const Screen screen : tables.geometry().screens()) {
        const std::vector<std::uint8_t> table = tables.l1(screen).toBytes();
        bytes.append(table.begin(), table.end());
    }
    return bytes;
}

std::vector<std::uint16_t> edgePointWords(const PathTables& tables) {
    const Geometry& geometry = tables.geometry();
    std::vector<std::uint16_t> words;
    for (const EdgePoint& point : tables.edgePoints().all()) {
        for (const int word : {geometry.number(point.screen), geometry.number(point.local),
                               number(point.direction), point.partner}) {
            words.push_back(static_cast<std::uint16_t>(word));
        }
    }
    return words;
}

/// Cuts one space into blocks too small for any route inside one to overflow L1, with the least border in
/// all.
Geometry safeBlocksOf(const Geometry& geometry) {
    const Size space = geometry.wraps ? geometry.worldSize() : *geometry.oneSpace;
    Geometry best = geometry;
    int leastBorder = std::numeric_limits<int>::max();
    for (const Cell side : CellRect{{1, 1}, {kMaxSide, kMaxSide}}) {
        const Size count{(space.width + side.x - 1) / side.x, (space.height + side.y - 1) / side.y};
        // A shortest route visits at most three cells of any 2 x 2 square.
        const bool isSafe = side.x * side.y - (side.x / 2) * (side.y / 2) - 1 <= kL1Bound;
        const bool wallsOffWrap =
            geometry.wraps && Size{count.width * side.x, count.height * side.y} != space;
        const Geometry blocks{count, {side.x, side.y}, geometry.wraps, space};
        if (const int border = count.width * space.height + count.height * space.width;
            isSafe && !wallsOffWrap && blocks.fitsTables() && border < leastBorder) {
            leastBorder = border;
            best = blocks;
        }
    }
    return best;
}

} // namespace

PathTables tablesWithL1(const Baker& baked) {
    if (baked.tables().longestInScreen() <= kL1Bound) {
        return baked.tables();
    }
    const Terrain& terrain = baked.map().terrain;
    if (terrain.geometry().hasScreens()) {
        throw BakeRefused(
            "a distance does not fit a byte of L1, so the path tables would be wrong [byte-bound]");
    }
    Terrain blocks(safeBlocksOf(terrain.geometry()), Tile::Wall);
    blocks.paste(terrain.tiles(), {0, 0});
    return {blocks, 0};
}

std::string remarkOnBlocks(const PathTables& tables, const Map& map) {
    const Geometry& blocks = tables.geometry();
    return blocks == map.geometry()
               ? ""
               : fmt::format("so that every distance fits a byte, the path tables have {} blocks of {} cells",
                             toString(blocks.screenCount), toString(blocks.screenSize));
}

PathTables tablesWithL2(PathTables tables) {
    tables.rebake(Terrain(tables.terrain()), {}, kMaxEdgePoints);
    if (tables.l2() == nullptr) {
        throw BakeRefused(fmt::format("L2 can be baked for at most {} edge points, and the map has {}; "
                                      "--emit router has no such limit [edge-cap]",
                                      kMaxEdgePoints, tables.edgePointCount()));
    }
    if (tables.l2()->overflow()) {
        throw BakeRefused(
            "a distance does not fit a word of L2, so the path tables would be wrong [byte-bound]");
    }
    return tables;
}

std::vector<BakedFile> emitTableBinaries(const BakeInputs& inputs) {
    const PathTables tables = tablesWithL2(tablesWithL1(inputs.baked));
    std::vector<BakedFile> files;
    const auto add = [&](const char* name, const char* table, std::string bytes) {
        const std::size_t size = bytes.size();
        files.push_back({inputs.request.filePrefix() + name, std::move(bytes), {{table, size}}});
    };
    add("l1.bin", "L1", l1Bytes(tables));
    files.back().remark = remarkOnBlocks(tables, inputs.baked.map());
    add("edge_points.bin", "edge points", littleEndian(edgePointWords(tables)));
    add("l2_dist.bin", "L2 distances", littleEndian(tables.l2()->words()));
    add("l2_next.bin", "L2 next hops", littleEndian(nextHops(tables)));
    return files;
}

} // namespace mapkiln
