#pragma once

#include "formats/inspect/inspection.h"

#include <string>

namespace mapkiln {

/// Lists the commonest values of each layer.
std::string inspectionText(const Inspection& inspection);
/// Lists them all.
std::string inspectionJson(const Inspection& inspection);

} // namespace mapkiln
