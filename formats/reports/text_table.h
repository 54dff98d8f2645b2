#pragma once

#include <string>
#include <vector>

namespace mapkiln {

/// The first row holds the headings.
using TextTable = std::vector<std::vector<std::string>>;

/// Numbers are aligned to the right, and `lastIsText` aligns the last column to the left.
std::string alignedText(const TextTable& table, bool lastIsText = false);

} // namespace mapkiln
