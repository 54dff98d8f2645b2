#include "bake/map/key_owners.h"

#include <fmt/core.h>

namespace mapkiln {

KeyOwner ownerOf(Screen screen) {
    return "screen " + toString(screen);
}

KeyOwner ownerOf(const AcceptedWarning& warning) {
    std::string text = warning.code;
    for (const Cell cell : warning.cells) {
        text.append(" ").append(toString(cell));
    }
    // A digest, as the warning may have a million cells. It is never saved.
    return fmt::format("warning {:x}", std::hash<std::string>()(text));
}

bool isWarning(const KeyOwner& owner) {
    return owner.starts_with("warning ");
}

std::string pathOfKey(const KeyOwner& owner, std::string_view key) {
    return owner.empty() && !key.starts_with('/') ? std::string(key) : fmt::format("/{}/{}", owner, key);
}

std::pair<KeyOwner, std::string> ownerAndKeyOf(const std::string& path) {
    const std::size_t slash = path.starts_with('/') ? path.find('/', 1) : std::string::npos;
    return slash == std::string::npos ? std::pair(KeyOwner(), path)
                                      : std::pair(path.substr(1, slash - 1), path.substr(slash + 1));
}

} // namespace mapkiln
