#pragma once

#include "bake/map/link.h"
#include "formats/io/json_reader.h"

namespace mapkiln {

// The object under "link", which names a linked map's sources and says how to read them.

Link readLink(const JsonValue& object, int version);
std::string writeLink(const Link& link);

} // namespace mapkiln
