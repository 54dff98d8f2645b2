#pragma once

#include "formats/inspect/inspection.h"

namespace mapkiln {

/// Guesses rules from what games usually call their objects, fields and tiles.
std::vector<std::string> suggestRules(const Inspection& inspection);

} // namespace mapkiln
