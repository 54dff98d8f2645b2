#pragma once

#include "bake/base/picture.h"
#include "formats/io/files.h"

#include <functional>

namespace mapkiln {

/// `checkSize` is called with the width and height before the picture is allocated, and may throw.
Picture readJpeg(const SourceFile& file, const std::function<Size(std::int64_t, std::int64_t)>& checkSize);

} // namespace mapkiln
