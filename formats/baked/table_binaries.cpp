#include "formats/baked/table_binaries.h"

#include "bake/paths/next_hops.h"

#include <fmt/core.h>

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

} // namespace

void requireByteBound(const PathTables& tables) {
    if (tables.longestInScreen() > kL1Bound) {
        throw BakeRefused(
            "a distance does not fit a byte of L1, so the path tables would be wrong [byte-bound]");
    }
}

PathTables tablesWithL2(const Baker& baked) {
    PathTables tables = baked.tables();
    requireByteBound(tables);
    tables.rebake(baked.map().terrain, {}, kMaxEdgePoints);
    if (tables.l2() == nullptr) {
        throw BakeRefused(
            fmt::format("L2 can be baked for at most {} edge points, and the map has {} [edge-cap]",
                        kMaxEdgePoints, tables.edgePointCount()));
    }
    if (tables.l2()->overflow()) {
        throw BakeRefused(
            "a distance does not fit a word of L2, so the path tables would be wrong [byte-bound]");
    }
    return tables;
}

std::vector<BakedFile> emitTableBinaries(const BakeInputs& inputs) {
    const PathTables tables = tablesWithL2(inputs.baked);
    std::vector<BakedFile> files;
    const auto add = [&](const char* name, const char* table, std::string bytes) {
        const std::size_t size = bytes.size();
        files.push_back({inputs.request.filePrefix() + name, std::move(bytes), {{table, size}}});
    };
    add("l1.bin", "L1", l1Bytes(tables));
    add("edge_points.bin", "edge points", littleEndian(edgePointWords(tables)));
    add("l2_dist.bin", "L2 distances", littleEndian(tables.l2()->words()));
    add("l2_next.bin", "L2 next hops", littleEndian(nextHops(tables)));
    return files;
}

} // namespace mapkiln
