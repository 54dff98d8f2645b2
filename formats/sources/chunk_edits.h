#pragma once

#include "formats/import/levels/level.h"

#include <map>
#include <string>
#include <vector>

namespace mapkiln {

/// New text for one tile or for a whole chunk of base64, or the removal of one of LDtk's tiles.
struct TextEdit {
    SourceLocation location;
    Chunk::Encoding encoding;
    std::string text;
    /// A tile of the same value whose text is copied instead, so that a file of X and . gets no 1 and 0.
    std::optional<SourceLocation> spelledAt = {};
    /// Instead, removes the JSON object that begins here from its list.
    bool removesObject = false;
};

/// The edits that give a chunk these values, by their indices in it, in the chunk's own encoding.
std::vector<TextEdit> editsOfChunk(Chunk chunk, const std::map<std::size_t, TileValue>& values);

/// The file's bytes with the edits made, and all else as it was.
std::string withEdits(const SourceFile& file, std::vector<TextEdit> edits);

} // namespace mapkiln
