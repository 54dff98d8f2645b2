#pragma once

#include "bake/edits/piece.h"
#include "formats/io/files.h"

namespace mapkiln {

inline constexpr std::string_view kStampEnding = ".stamp.json";

/// A stamp is a piece that is saved for use in any map. It keeps its shape and its layers, but not its place.
Piece readStamp(const SourceFile& file);
std::string writeStamp(const Piece& piece);

/// Rewrites the paths of the models that the piece is painted with, for a file in another folder.
Piece movedStamp(Piece piece, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder);

} // namespace mapkiln
