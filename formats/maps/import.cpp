#include "formats/maps/import.h"

#include <fmt/format.h>

namespace mapkiln {

Size checkedGridSize(std::int64_t width, std::int64_t height, const std::filesystem::path& file,
                     SourceLocation location) {
    constexpr int kMaxCells = kMaxSide * kMaxSide;
    if (width < 1 || height < 1) {
        throw FileError(file, location, fmt::format("a {}x{} grid has no cells", width, height));
    }
    if (width > kMaxCells || height > kMaxCells) {
        throw FileError(
            file, location,
            fmt::format("a {}x{} grid is over the limit of {} cells a side", width, height, kMaxCells));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace mapkiln
