#include "formats/io/relative_path.h"

#include "formats/io/file_tree.h"
#include "formats/io/platform.h"
#include "formats/io/utf8_path.h"

namespace mapkiln {

namespace {

/// The absolute path, with no link followed. Windows takes any letter case, but a map is also read elsewhere.
std::filesystem::path speltAsOnDisk(const std::filesystem::path& path) {
    const std::filesystem::path given = std::filesystem::absolute(path).lexically_normal();
    const std::filesystem::path real = realPath(given);
    return platform::comparablePath(real / "") == platform::comparablePath(given / "") ? real : given;
}

/// On Windows, `equivalent` finds nothing under a name that ends in a slash.
std::filesystem::path withoutLastSlash(const std::filesystem::path& path) {
    return path.has_filename() ? path : path.parent_path();
}

} // namespace

std::filesystem::path realPath(const std::filesystem::path& path) {
    return fileTree().realPathOf(path);
}

std::filesystem::path resolved(const std::string& path, const std::filesystem::path& folder) {
    const std::filesystem::path joined = folder / pathFromUtf8(path);
    std::error_code absent;
    // Version 2 maps were saved with `..` counted along the symbolic link, and name no file when it is
    // followed.
    const bool isPlain =
        joined == joined.lexically_normal() || !std::filesystem::exists(joined, absent) ||
        std::filesystem::equivalent(joined, withoutLastSlash(joined.lexically_normal()), absent);
    return isPlain ? joined.lexically_normal() : realPath(joined.parent_path() / ".") / joined.filename();
}

std::string rebased(const std::string& path, const std::filesystem::path& fromFolder,
                    const std::filesystem::path& toFolder) {
    if (path.empty() ||
        (realPath(fromFolder / ".") == realPath(toFolder / ".") && !pathFromUtf8(path).is_absolute())) {
        return path;
    }
    const std::filesystem::path file = speltAsOnDisk(resolved(path, fromFolder / "."));
    const std::filesystem::path plain = file.lexically_proximate(speltAsOnDisk(toFolder / "."));
    return toUtf8(realPath(toFolder / "." / plain) == realPath(file)
                      ? plain
                      : file.lexically_proximate(realPath(toFolder / ".")));
}

} // namespace mapkiln
