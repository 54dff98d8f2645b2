#pragma once

#include "bake/map/targets.h"
#include "formats/io/json_reader.h"

namespace mapkiln {

/// Reads the list under `targets`, if there is one. The districts that it names need not exist.
std::vector<Target> readTargets(const JsonValue& root);
/// An object on one line.
std::string writeTarget(const Target& target);

} // namespace mapkiln
