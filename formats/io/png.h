#pragma once

#include "bake/base/picture.h"
#include "formats/io/files.h"

#include <functional>

namespace mapkiln {

/// `checkSize` sees the picture's width and height before room is made for it, and may throw.
Picture readPng(const SourceFile& file, const std::function<Size(std::int64_t, std::int64_t)>& checkSize);
std::string writePng(const Picture& picture);

} // namespace mapkiln
