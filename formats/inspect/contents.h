#pragma once

#include "formats/inspect/inspection.h"

namespace mapkiln {

/// Lists the layers, tile sets and objects of all the maps that a link's sources stand for. `file` is where
/// the link would be.
Inspection contentsOfSources(const Link& link, const ImportOptions& options,
                             const std::filesystem::path& file);

} // namespace mapkiln
