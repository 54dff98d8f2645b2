#include "formats/io/limits.h"

#include <fmt/core.h>

namespace mapkiln {

void Limit::refuse(const std::filesystem::path& file, Place place) const {
    throw FileError(file, place, fmt::format("this is over the limit of {} {}", most, of));
}

} // namespace mapkiln
