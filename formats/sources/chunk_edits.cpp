#include "formats/sources/chunk_edits.h"

#include "formats/import/tiled/tile_data.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace mapkiln {

namespace {

/// Where each line begins. XML and JSON count only LF as a line end, and a grid of text counts CR too.
std::vector<std::size_t> lineStartsOf(std::string_view text) {
    const char end =
        text.find('\n') == std::string_view::npos && text.find_first_of("<{") == std::string_view::npos
            ? '\r'
            : '\n';
    std::vector<std::size_t> starts{0};
    for (std::size_t at = text.find(end); at != std::string_view::npos; at = text.find(end, at + 1)) {
        starts.push_back(at + 1);
    }
    return starts;
}

/// Returns how many bytes at the start of `rest` the edit replaces, and adapts its text to them.
std::size_t fitEdit(std::string_view rest, TextEdit& edit) {
    switch (edit.encoding) {
    case Chunk::Encoding::Numbers: return std::min(rest.find_first_of(",; \t\r\n\"<]"), rest.size());
    case Chunk::Encoding::Characters: return 1;
    case Chunk::Encoding::XmlElements: {
        const std::string_view tag = rest.substr(0, rest.find_first_of("/>"));
        return tag.find_last_not_of(" \t\r\n") + 1;
    }
    case Chunk::Encoding::Base64: break;
    }
    const std::string_view old = rest.substr(0, rest.find_first_of("\"<]"));
    // Tiled escapes slashes in JSON.
    for (std::size_t at = old.find("\\/") == std::string_view::npos ? std::string::npos : edit.text.find('/');
         at != std::string::npos; at = edit.text.find('/', at + 2)) {
        edit.text.insert(at, 1, '\\');
    }
    return old.find_last_not_of(" \t\r\n") + 1;
}

/// The text must begin with a valid JSON object.
std::size_t lengthOfJsonObject(std::string_view text) {
    int depth = 0;
    bool isInString = false;
    std::size_t at = 0;
    do {
        const char character = text.at(at++);
        if (character == '\\') {
            ++at;
        } else if (character == '"') {
            isInString = !isInString;
        } else if (!isInString && (character == '{' || character == '}')) {
            depth += character == '{' ? 1 : -1;
        }
    } while (depth > 0);
    return at;
}

/// Returns how many bytes to skip for the object at the start of `rest`. The comma after the object goes too,
/// or for the last of a list the comma that ends `before`.
std::size_t removeObject(std::string_view rest, std::string& before) {
    constexpr std::string_view kSpace = " \t\r\n";
    const std::size_t end = lengthOfJsonObject(rest);
    if (const std::size_t next = rest.find_first_not_of(kSpace, end); rest.at(next) == ',') {
        return rest.find_first_not_of(kSpace, next + 1);
    }
    const std::size_t last = before.find_last_not_of(kSpace);
    before.resize(before.at(last) == ',' ? last : last + 1);
    return end;
}

} // namespace

std::vector<TextEdit> editsOfChunk(Chunk chunk, const std::map<std::size_t, TileValue>& values) {
    std::vector<TextEdit> edits;
    std::map<TileValue, SourceLocation> examples;
    for (std::size_t index = 0; index < chunk.locations.size(); ++index) {
        if (chunk.locations[index].column > 0) {
            examples.try_emplace(chunk.tiles[index], chunk.locations[index]);
        }
    }
    for (const auto& [index, value] : values) {
        chunk.tiles[index] = value;
        if (chunk.encoding == Chunk::Encoding::XmlElements) {
            edits.push_back({chunk.locations[index], chunk.encoding,
                             value == 0 ? "tile" : fmt::format("tile gid=\"{}\"", value)});
        } else if (chunk.encoding != Chunk::Encoding::Base64) {
            edits.push_back({chunk.locations[index], chunk.encoding,
                             value == kTileNumberBits ? "-1" : std::to_string(value),
                             examples.contains(value) ? std::optional(examples[value]) : std::nullopt});
        }
    }
    if (chunk.encoding == Chunk::Encoding::Base64) {
        edits.push_back({chunk.location, chunk.encoding, encodeTiles(chunk)});
    }
    return edits;
}

std::string withEdits(const SourceFile& file, std::vector<TextEdit> edits) {
    const std::string_view text = file.text();
    const std::vector<std::size_t> lineStarts = lineStartsOf(text);
    const auto offsetOf = [&](SourceLocation location) {
        if (location.line < 1 || location.column < 1 || std::cmp_greater(location.line, lineStarts.size())) {
            throw FileError(file.path, location, "a cell to be changed is not written out here");
        }
        return std::min(lineStarts[location.line - 1] + location.column - 1, text.size());
    };
    std::ranges::sort(edits, {}, [&](const TextEdit& edit) { return offsetOf(edit.location); });
    std::string result = file.bytes.substr(0, file.bytes.size() - text.size());
    std::size_t done = 0;
    for (TextEdit& edit : edits) {
        if (edit.spelledAt) {
            const std::string_view example = text.substr(offsetOf(*edit.spelledAt));
            edit.text = example.substr(0, fitEdit(example, edit));
        }
        const std::size_t offset = std::max(offsetOf(edit.location), done);
        result.append(text.substr(done, offset - done));
        const std::string_view rest = text.substr(offset);
        done = std::min(offset + (edit.removesObject ? removeObject(rest, result) : fitEdit(rest, edit)),
                        text.size());
        result += edit.text;
    }
    return result.append(text.substr(done));
}

} // namespace mapkiln
