#pragma once

#include "formats/import/levels/source_world.h"

namespace mapkiln {

/// Reads a link's sources, on all cores, and lays them side by side. `file` is where the link is, or will be.
SourceWorld worldOfLink(const Link& link, const ImportOptions& options, const std::filesystem::path& file);

} // namespace mapkiln
