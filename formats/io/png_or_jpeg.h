#pragma once

#include "formats/io/jpeg.h"
#include "formats/io/png.h"

namespace mapkiln {

/// A texture or a tile image, whatever its name, with its colours as they are stored.
inline Picture readPngOrJpeg(const SourceFile& file,
                             const std::function<Size(std::int64_t, std::int64_t)>& checkSize) {
    return file.bytes.starts_with("\xFF\xD8") ? readJpeg(file, checkSize)
                                              : readPng(file, checkSize, PngColours::AsStored);
}

} // namespace mapkiln
