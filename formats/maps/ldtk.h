#pragma once

#include "formats/maps/import.h"

namespace mapkiln {

/// One IntGrid layer of every level of one world of an LDtk project, at one depth.
Import readLdtk(const SourceFile& file, const ImportOptions& options);

} // namespace mapkiln
