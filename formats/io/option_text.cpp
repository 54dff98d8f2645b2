#include "formats/io/option_text.h"

#include "bake/base/wording.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace mapkiln {

Profile parseProfile(const std::string& text) {
    const Profile* profile = findNamed(kProfiles, text);
    if (profile == nullptr) {
        throw UsageError(fmt::format("unknown profile '{}'; the profiles are {}", text, namesOf(kProfiles)));
    }
    return *profile;
}

Size parseSize(const std::string& text, std::string_view option) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const Size size{numberIn<int>(text.substr(0, cross)).value_or(0),
                    numberIn<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0)};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > kMaxSide) {
        throw UsageError(fmt::format("{} takes a size such as 16x12, each side from 1 to {}, not '{}'",
                                     option, kMaxSide, text));
    }
    return size;
}

int parseNumber(const std::string& text, std::string_view option, int min, int max) {
    const std::optional<int> number = numberIn<int>(text);
    if (!number || *number < min || *number > max) {
        throw UsageError(
            fmt::format("{} takes a whole number from {} to {}, not '{}'", option, min, max, text));
    }
    return *number;
}

} // namespace mapkiln
