#pragma once

#include "formats/io/utf8_path.h"

#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mapkiln {

/// A line and column in a text file, counted from 1. Zero means unknown, or the whole line or file.
struct SourceLocation {
    int line = 0;
    int column = 0;

    bool operator==(const SourceLocation&) const = default;
};

SourceLocation locationOf(std::string_view text, std::size_t offset);

/// "file:line:column", as far as it is known. IDEs can jump to that.
std::string toString(const std::filesystem::path& file, SourceLocation location);

/// Something that was guessed or dropped in reading a file.
struct FileNote {
    /// "file:line:column", as far as it is known.
    std::string where;
    std::string text;

    bool operator==(const FileNote&) const = default;
};

/// The one error for a file that cannot be read, understood or written. `what()` has all three parts.
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& file, SourceLocation location, const std::string& cause);
    FileError(const std::filesystem::path& file, const std::string& cause) : FileError(file, {}, cause) {}
    /// For several files with one fault. The first is the place, and the others are named after the cause.
    FileError(std::span<const std::filesystem::path> files, const std::string& cause);

    const std::string& where() const { return where_; }
    const std::string& cause() const { return cause_; }

private:
    std::string where_;
    std::string cause_;
};

} // namespace mapkiln
