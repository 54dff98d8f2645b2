#include "formats/io/relative_path.h"

#include "formats/io/utf8_path.h"

namespace mapkiln {

std::string rebased(const std::string& path, const std::filesystem::path& fromFolder,
                    const std::filesystem::path& toFolder) {
    const auto absolutePath = [](const std::filesystem::path& folder) {
        return std::filesystem::absolute(folder / ".").lexically_normal();
    };
    if (path.empty() ||
        (absolutePath(fromFolder) == absolutePath(toFolder) && !pathFromUtf8(path).is_absolute())) {
        return path;
    }
    return toUtf8((absolutePath(fromFolder) / pathFromUtf8(path))
                      .lexically_normal()
                      .lexically_proximate(absolutePath(toFolder)));
}

} // namespace mapkiln
