#pragma once

#include "bake/map/design.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

namespace mapkiln {

/// Reads `symmetry`, `linked_screens`, `districts`, `reference` and `targets`, which came with version 3.
/// Linked screens must lie within `screenCount`.
Design readDesign(const JsonValue& root, Size screenCount, const Styles& styles);
/// Appends those of these keys that the design uses.
void addDesign(const Design& design, std::vector<JsonMember>& members);

} // namespace mapkiln
