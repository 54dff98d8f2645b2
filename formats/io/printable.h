#pragma once

#include <string>
#include <string_view>

namespace mapkiln {

/// Text from a map, made safe to put within a line of a report. Each control character, each mark that
/// reverses the direction of writing, and each byte that is not UTF-8 becomes U+FFFD.
std::string printable(std::string_view text);

} // namespace mapkiln
