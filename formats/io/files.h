#pragma once

#include "formats/io/limits.h"

namespace mapkiln {

/// A file's bytes, with its name for messages.
struct SourceFile {
    std::filesystem::path path;
    std::string bytes;

    /// The bytes as UTF-8 text, less a byte-order mark. Throws if they are plainly something else.
    std::string_view text() const;
};

SourceFile readFile(const std::filesystem::path& path, const Limit& size = kFileLimit);

/// Replaces a file in one step, so that whatever fails, the old file or the new one is there whole.
/// A link is followed, and the file keeps its permissions.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Whether the file is there and holds just these bytes.
bool fileHolds(const std::filesystem::path& path, std::string_view bytes);

/// Makes a folder and those above it, unless they exist.
void makeFolder(const std::filesystem::path& path);

} // namespace mapkiln
