#include "formats/io/file_error.h"

#include <algorithm>

namespace mapkiln {

Place placeOf(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t lineStart = before.rfind('\n') + 1;
    return {1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
            1 + static_cast<int>(before.size() - lineStart)};
}

std::string toString(const std::filesystem::path& file, Place place) {
    std::string where = toUtf8(file);
    if (place.line > 0) {
        where.append(":").append(std::to_string(place.line));
    }
    if (place.column > 0) {
        where.append(":").append(std::to_string(place.column));
    }
    return where;
}

FileError::FileError(const std::filesystem::path& file, Place place, const std::string& cause)
    : std::runtime_error(toString(file, place) + ": " + cause), where_(toString(file, place)), cause_(cause) {
}

} // namespace mapkiln
