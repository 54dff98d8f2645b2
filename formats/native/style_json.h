#pragma once

#include "bake/map/style.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

namespace mapkiln {

// The "styles" list of a map or a stamp.

Styles readStyles(const JsonValue& root);
void addStyles(const Styles& styles, std::vector<JsonMember>& members);
/// Fails at `place` unless the id is `kNoStyle` or one of the styles'.
void requireStyle(const JsonValue& place, StyleId id, const Styles& styles);

/// Rewrites the paths of a style's models for a file in another folder.
Style movedStyle(Style style, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder);
Styles movedStyles(Styles styles, const std::filesystem::path& fromFolder,
                   const std::filesystem::path& toFolder);

// A file that holds one style, for use in any map. The paths in it are relative to the file.

inline constexpr std::string_view kStyleEnding = ".style.json";

Style readStyleFile(const SourceFile& file);
std::string writeStyleFile(const Style& style);

} // namespace mapkiln
