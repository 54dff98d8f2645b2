#pragma once

#include "bake/base/picture.h"
#include "formats/io/files.h"

#include <functional>

namespace mapkiln {

/// glTF, for one, says that a PNG's own gamma is to be ignored.
enum class PngColours : std::uint8_t { Srgb, AsStored };

/// `checkSize` is called with the width and height before the picture is allocated, and may throw.
Picture readPng(const SourceFile& file, const std::function<Size(std::int64_t, std::int64_t)>& checkSize,
                PngColours colours = PngColours::Srgb);
std::string writePng(const Picture& picture);
/// Writes a picture that is too large to hold at once. `draw` is asked for it in bands, from the top.
std::string writePng(Size size, const std::function<Picture(const CellRect& band)>& draw);

} // namespace mapkiln
