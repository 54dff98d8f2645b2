#pragma once

#include "formats/inspect/inspection.h"

namespace mapkiln {

/// Guesses rules from what games usually call their objects, fields and tiles.
std::vector<std::string> suggestRules(const Inspection& inspection);

/// One for each type of object that `suggestRules` has nothing for, and that is no start.
std::vector<std::string> suggestIgnoreRules(const Inspection& inspection);

} // namespace mapkiln
