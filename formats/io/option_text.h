#pragma once

#include "bake/map/profile.h"

#include <stdexcept>
#include <string>
#include <string_view>

namespace mapkiln {

/// An invalid argument or option. The message says what is expected.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Each throws a `UsageError` if the text does not parse.

Profile parseProfile(const std::string& text);
Size parseSize(const std::string& text, std::string_view option);
int parseNumber(const std::string& text, std::string_view option, int min, int max);

} // namespace mapkiln
