#pragma once

#include "bake/map/map.h"
#include "formats/import/levels/import.h"
#include "formats/io/files.h"
#include "formats/native/link_json.h"

namespace mapkiln {

/// The native format. Options that ask for another shape of world than the file's keep only its walls.
Import readKilnJson(const SourceFile& file, const ImportOptions& options);

/// What the file says, if it is a linked map. No source is read.
std::optional<LinkFile> linkFileIn(const SourceFile& file);

/// The same map always gives the same bytes.
std::string writeKilnJson(const Map& map);

} // namespace mapkiln
