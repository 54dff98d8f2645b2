#pragma once

#include "formats/io/files.h"

#include <vector>

namespace mapkiln {

/// Reads a file that another names. A pipe or a device is refused, as reading one may never end.
SourceFile readRegularFile(const std::filesystem::path& path);

/// Reads the files that one file names, such as a world's maps, and limits them as a whole.
class NamedFiles {
public:
    explicit NamedFiles(std::filesystem::path owner) : owner_(std::move(owner)) {}

    /// The name is relative to the owner's folder.
    SourceFile read(const std::filesystem::path& name);
    /// The same for a path that is already complete.
    SourceFile readAt(const std::filesystem::path& path);
    const std::vector<std::filesystem::path>& paths() const { return paths_; }

private:
    std::filesystem::path owner_;
    std::vector<std::filesystem::path> paths_;
    std::size_t bytes_ = 0;
};

} // namespace mapkiln
