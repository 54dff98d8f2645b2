#pragma once

#include "formats/import/levels/level.h"
#include "formats/io/json_reader.h"

namespace mapkiln::ldtk {

/// Reads one of a layer's `entityInstances`. The layer gives its grid and its offset.
SourceObject entityOf(const JsonValue& entity, const SourceLayer& layer);

} // namespace mapkiln::ldtk
