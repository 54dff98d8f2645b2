#include "formats/maps/tiled/tile_data.h"

#include "formats/io/base64.h"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

namespace mapkiln {

namespace {

std::optional<std::string> inflated(std::string packed, std::size_t size) {
    std::string bytes(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    const bool isWhole = inflateInit2(&stream, kZlibOrGzip) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

std::optional<std::string> unzstd(const std::string& packed, std::size_t size) {
    std::string bytes(size, '\0');
    return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size ? std::optional(bytes)
                                                                                     : std::nullopt;
}

} // namespace

TiledMap::Chunk checkedChunk(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height,
                             const std::filesystem::path& file, SourceLocation location,
                             std::int64_t& cellsSoFar) {
    constexpr std::int64_t kFarthest = 1 << 28;
    const Size size = checkedGridSize(width, height, file, location);
    if (std::min(x, y) < -kFarthest || std::max(x, y) > kFarthest) {
        throw FileError(file, location,
                        fmt::format("this chunk is over the limit of {} cells from the origin", kFarthest));
    }
    kUnpackedCellLimit.check(cellsSoFar += size.area(), file, location);
    return {{static_cast<int>(x), static_cast<int>(y)}, size, location};
}

void addTile(TiledMap::Chunk& chunk, TileValue tile, SourceLocation location,
             const std::filesystem::path& file) {
    if (std::ssize(chunk.tiles) == chunk.size.area()) {
        throw FileError(file, location,
                        fmt::format("this tile is one too many: {} cells need {}", toString(chunk.size),
                                    chunk.size.area()));
    }
    chunk.tiles.push_back(tile);
    chunk.locations.push_back(location);
}

void decodeTiles(TiledMap::Chunk& chunk, std::string_view base64, std::string_view compression,
                 const std::filesystem::path& file) {
    const std::size_t size = 4 * static_cast<std::size_t>(chunk.size.area());
    std::optional<std::string> bytes = decodeBase64(base64);
    if (!bytes) {
        throw FileError(file, chunk.location, "this layer's data holds characters that are not base64");
    }
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(*bytes, size);
    } else if (compression == "zstd") {
        bytes = unzstd(*bytes, size);
    } else if (!compression.empty()) {
        throw FileError(
            file, chunk.location,
            fmt::format("unknown compression '{}'; Tiled's are zlib, gzip and zstd", compression));
    }
    if (!bytes || bytes->size() != size) {
        throw FileError(
            file, chunk.location,
            fmt::format("the data here is damaged, or is not that of {} cells", toString(chunk.size)));
    }
    chunk.tiles.assign(chunk.size.area(), 0);
    for (std::size_t index = 0; index < size; ++index) {
        chunk.tiles[index / 4] |= TileValue{static_cast<unsigned char>((*bytes)[index])} << (8 * (index % 4));
    }
}

} // namespace mapkiln
