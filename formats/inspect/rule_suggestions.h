#pragma once

#include "formats/inspect/inspection.h"

namespace mapkiln {

/// Guesses rules from what games usually call their objects, fields and tiles. The inspection's rules for
/// warps, once it has any, take the place of such guesses.
std::vector<std::string> suggestRules(const Inspection& inspection);

/// One for each type of object that `suggestRules` has nothing for, and that is no start.
std::vector<std::string> suggestIgnoreRules(const Inspection& inspection);

} // namespace mapkiln
