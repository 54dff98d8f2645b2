#include "formats/io/limits.h"

#include <fmt/core.h>

namespace mapkiln {

void Limit::refuse(const std::filesystem::path& file, SourceLocation location) const {
    throw FileError(file, location, fmt::format("this is over the limit of {} {}", max, of));
}

} // namespace mapkiln
