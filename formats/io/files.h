#pragma once

#include "formats/io/limits.h"

#include <optional>

namespace mapkiln {

/// A file's bytes, with its name for messages.
struct SourceFile {
    std::filesystem::path path;
    std::string bytes;

    /// The bytes as UTF-8 text, without a byte-order mark. Throws if they contain a zero byte.
    std::string_view text() const;
};

SourceFile readFile(const std::filesystem::path& path, const Limit& size = kFileLimit);

/// A file's bytes, or nothing if there is no such file.
using FileContents = std::optional<std::string>;
/// Throws if the file is there and cannot be read.
FileContents contentsOf(const std::filesystem::path& path);

/// Whether the file is there and holds just these bytes.
bool fileHolds(const std::filesystem::path& path, std::string_view bytes);
/// Like `fileHolds`, but a C source or header may have either LF or CRLF line ends, since version control
/// changes one into the other.
bool isBakedFileCurrent(const std::filesystem::path& path, std::string_view bytes);

} // namespace mapkiln
