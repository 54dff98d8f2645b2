#pragma once

#include "bake/checks/finding.h"
#include "bake/proof/proof.h"

namespace mapkiln {

// What `mapkiln solve` prints.

std::string proofReportJson(const Proof& proof, std::span<const Finding> assumptions = {});
/// A report with the usual keys, for a map whose start is a wall.
std::string blockedStartReportJson();
std::string proofReportText(const Proof& proof, const Map& map, std::span<const Finding> assumptions = {});

} // namespace mapkiln
