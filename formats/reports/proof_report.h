#pragma once

#include "bake/proof/proof.h"

namespace mapkiln {

// What `mapkiln solve` prints.

std::string proofReportJson(const Proof& proof);
/// A report with the usual keys, for a map whose start is a wall.
std::string blockedStartReportJson();
std::string proofReportText(const Proof& proof, const Map& map);

} // namespace mapkiln
