#pragma once

#include <filesystem>

namespace mapkiln {

/// What made a file that lies where a bake would write.
enum class FileMaker {
    /// The file is absent or empty.
    Nobody,
    /// A bake of this or an earlier release.
    Mapkiln,
    /// One of Tank Combat's own generators.
    GameTool,
    Person,
};

/// A source is known by its first line, and a depfile by its shape. The binary tables and the atlas have no
/// banner, and are taken for Mapkiln's by their names.
FileMaker makerOf(const std::filesystem::path& path);

} // namespace mapkiln
