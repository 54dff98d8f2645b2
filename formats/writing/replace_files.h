#pragma once

#include "formats/writing/file_store.h"

#include <functional>

namespace mapkiln {

// The mechanics of writing, for `FileStore`, which decides what may be replaced. Both throw a `FileError`.

/// Throws if the path is a folder, a hard link or read-only, or if its folder is missing or read-only.
void checkWritable(const std::filesystem::path& path);

/// Writes every file under a temporary name, calls `lastCheck`, and then renames them all. If anything
/// throws, the files and folders are as they were. Links are followed.
void replaceFiles(std::span<const Output> outputs, const std::function<void()>& lastCheck);

} // namespace mapkiln
