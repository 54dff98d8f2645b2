#include "formats/import/tiled/tile_data.h"

#include "formats/io/base64.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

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

/// Returns an empty chunk. `cellsSoFar` counts the layer's cells.
Chunk checkedChunk(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height,
                   const std::filesystem::path& file, SourceLocation location, std::int64_t& cellsSoFar) {
    constexpr std::int64_t kFarthest = 1 << 28;
    const Size size = checkedGridSize(width, height, file, location);
    if (std::min(x, y) < -kFarthest || std::max(x, y) > kFarthest) {
        throw FileError(file, location,
                        fmt::format("this chunk is over the limit of {} cells from the origin", kFarthest));
    }
    kUnpackedCellLimit.check(cellsSoFar += size.area(), file, location);
    return {{static_cast<int>(x), static_cast<int>(y)}, size, location};
}

// Throwing in functions of their own keeps the code for one tile small enough to inline.

[[noreturn]] void refuseExtraTile(Size size, SourceLocation location, const std::filesystem::path& file) {
    throw FileError(file, location,
                    fmt::format("this tile is one too many: {} cells need {}", toString(size), size.area()));
}

[[noreturn]] void refuseTileText(std::string_view text, SourceLocation location,
                                 const std::filesystem::path& file) {
    throw FileError(file, location, fmt::format("'{}' is not the number of a tile", text.substr(0, 20)));
}

inline void addTile(Chunk& chunk, TileValue tile, SourceLocation location,
                    const std::filesystem::path& file) {
    if (std::ssize(chunk.tiles) == chunk.size.area()) {
        refuseExtraTile(chunk.size, location, file);
    }
    chunk.tiles.push_back(tile);
    chunk.locations.push_back(location);
}

/// No more is unpacked than the chunk has room for.
void decodeTiles(Chunk& chunk, std::string_view base64, std::string_view compression,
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
    chunk.encoding = Chunk::Encoding::Base64;
    chunk.compression = compression;
    chunk.tiles.assign(chunk.size.area(), 0);
    for (std::size_t index = 0; index < size; ++index) {
        chunk.tiles[index / 4] |= TileValue{static_cast<unsigned char>((*bytes)[index])} << (8 * (index % 4));
    }
}

std::string deflated(std::string bytes, bool isGzip) {
    z_stream stream{};
    constexpr int kGzipHeader = 16;
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (isGzip ? kGzipHeader : 0), 8,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::string zstdPacked(const std::string& bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

bool isBetweenTiles(char character) {
    return character == ',' || character == ' ' || character == '\t' || character == '\r' ||
           character == '\n';
}

inline void readTile(const TextSpan& number, const std::filesystem::path& file, Chunk& chunk) {
    const std::optional<TileValue> tile = numberIn<TileValue>(number.text);
    if (!tile) {
        refuseTileText(number.text, number.location, file);
    }
    addTile(chunk, *tile, number.location, file);
}

/// Most of the time that a large game takes to read is spent here, so short numbers are read in place.
void readCsvLine(const TextSpan& line, const std::filesystem::path& file, Chunk& chunk) {
    constexpr std::size_t kSafeDigits = 9;
    const std::string_view text = line.text;
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        TileValue tile = 0;
        for (; end < text.size() && static_cast<unsigned char>(text[end] - '0') < 10; ++end) {
            tile = 10 * tile + (text[end] - '0');
        }
        if (end > start && end - start <= kSafeDigits && end < text.size() && text[end] == ',') [[likely]] {
            addTile(chunk, tile, {line.location.line, line.location.column + static_cast<int>(start)}, file);
            continue;
        }
        while (end < text.size() && !isBetweenTiles(text[end])) {
            ++end;
        }
        if (end > start) {
            readTile(line.from(start, end - start), file, chunk);
        }
    }
}

void readXmlTiles(const TiledNode& holder, const TiledNode& data, std::string_view encoding,
                  std::string_view compression, Chunk& chunk) {
    const std::string_view text = holder.element().text().get();
    const std::size_t offset = holder.element().text().data().offset_debug();
    if (encoding == "base64") {
        decodeTiles(chunk, text, compression, data.file());
        chunk.location = data.locationAt(offset + text.find_first_not_of(" \t\r\n"));
    } else if (encoding == "csv") {
        const std::size_t room = std::min<std::size_t>(chunk.size.area(), text.size() / 2 + 1);
        chunk.tiles.reserve(room);
        chunk.locations.reserve(room);
        // Lines are counted here because a character reference, such as `&#13;`, shifts the offsets after it.
        // Not with `split`, which would hold every line at once.
        SourceLocation line = data.locationAt(offset);
        for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
            end = std::min(text.find('\n', start), text.size());
            readCsvLine({text.substr(start, end - start), line}, data.file(), chunk);
            line = {line.line + 1, 1};
        }
    } else if (encoding.empty()) {
        chunk.encoding = Chunk::Encoding::XmlElements;
        for (const pugi::xml_node tile : holder.element().children("tile")) {
            readTile({tile.attribute("gid").as_string("0"), data.locationAt(tile.offset_debug())},
                     data.file(), chunk);
        }
    } else {
        data.fail(fmt::format("unknown encoding '{}'; Tiled's are csv and base64", encoding));
    }
}

void readJsonTiles(const JsonValue& data, std::string_view compression, Chunk& chunk,
                   const std::filesystem::path& file) {
    if (data.isString()) {
        decodeTiles(chunk, data.string(), compression, file);
        ++chunk.location.column;
        return;
    }
    for (const JsonValue& tile : data.items()) {
        addTile(chunk, static_cast<TileValue>(tile.wholeNumber(0, UINT32_MAX)), tile.location(), file);
    }
}

} // namespace

std::vector<Chunk> chunksOfLayer(const TiledNode& layer, const TiledNode& map) {
    const bool isJson = layer.json() != nullptr;
    const std::optional<TiledNode> data = isJson ? layer : layer.child("data");
    if (!data) {
        layer.fail("this layer has no <data>");
    }
    const std::string encoding = data->text("encoding").value_or("");
    const std::string compression = data->text("compression").value_or("");
    std::vector<Chunk> chunks;
    std::int64_t cells = 0;
    const auto read = [&](const TiledNode& holder, std::int64_t x, std::int64_t y, const TiledNode& sized) {
        const std::optional<JsonValue> list = isJson ? std::optional((*holder.json())["data"]) : std::nullopt;
        Chunk& chunk = chunks.emplace_back(checkedChunk(x, y, sized.required("width"),
                                                        sized.required("height"), layer.file(),
                                                        list ? list->location() : holder.location(), cells));
        list ? readJsonTiles(*list, compression, chunk, layer.file())
             : readXmlTiles(holder, *data, encoding, compression, chunk);
    };
    for (const TiledNode& holder : data->children("chunk", "chunks", kTiledPartLimit)) {
        read(holder, holder.required("x"), holder.required("y"), holder);
    }
    const bool isBlank = isJson ? layer.child("chunks").has_value()
                                : data->element().first_child().empty() && map.flag("infinite", false);
    if (chunks.empty() && !isBlank) {
        read(*data, 0, 0, isJson || layer.text("width") ? layer : map);
    }
    return chunks;
}

std::string encodeTiles(const Chunk& chunk) {
    std::string bytes;
    for (const TileValue tile : chunk.tiles) {
        for (const int shift : {0, 8, 16, 24}) {
            bytes += static_cast<char>(tile >> shift);
        }
    }
    if (chunk.compression.empty()) {
        return encodeBase64(bytes);
    }
    return encodeBase64(chunk.compression == "zstd" ? zstdPacked(bytes)
                                                    : deflated(bytes, chunk.compression == "gzip"));
}

} // namespace mapkiln
