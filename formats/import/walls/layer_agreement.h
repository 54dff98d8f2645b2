#pragma once

#include "formats/import/levels/import_options.h"
#include "formats/import/levels/source_world.h"

namespace mapkiln {

/// Settles the walls of the levels whose own layers left them unclear, by what the other levels showed.
/// Throws `UnknownLayer` if no level has a layer that was asked for, or if some level stays unclear. Among a
/// link's several sources, such a level is all open.
void settleLayers(SourceWorld& world, const ImportOptions& options, const std::filesystem::path& file);

} // namespace mapkiln
