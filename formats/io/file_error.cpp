#include "formats/io/file_error.h"

#include <algorithm>

namespace mapkiln {

namespace {

std::string withOtherFiles(std::string cause, std::span<const std::filesystem::path> others) {
    for (const std::filesystem::path& file : others) {
        cause += (&file == others.data() ? ". The same goes for " : ", ") + toUtf8(file);
    }
    return cause;
}

} // namespace

SourceLocation locationOf(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t lineStart = before.rfind('\n') + 1;
    return {1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
            1 + static_cast<int>(before.size() - lineStart)};
}

std::string toString(const std::filesystem::path& file, SourceLocation location) {
    std::string where = toUtf8(file);
    if (location.line > 0) {
        where.append(":").append(std::to_string(location.line));
    }
    if (location.column > 0) {
        where.append(":").append(std::to_string(location.column));
    }
    return where;
}

FileError::FileError(const std::filesystem::path& file, SourceLocation location, const std::string& cause)
    : std::runtime_error(toString(file, location) + ": " + cause), where_(toString(file, location)),
      cause_(cause) {}

FileError::FileError(std::span<const std::filesystem::path> files, const std::string& cause)
    : FileError(files.front(), withOtherFiles(cause, files.subspan(1))) {}

} // namespace mapkiln
