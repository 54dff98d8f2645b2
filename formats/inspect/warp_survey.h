#pragma once

#include "formats/inspect/inspection.h"

namespace mapkiln {

/// The options with which to read a grid for `surveyWarps`: they also make objects of the levels' edges.
ImportOptions withEdgesAsObjects(ImportOptions options);

/// Counts what each of the `given` rules for warps resolves. For the objects that those leave, it then tries
/// the rules that the names suggested, and those that the fields suggest, and keeps the best for each kind.
std::vector<Inspection::WarpRule> surveyWarps(const BareGrid& grid, std::span<const ImportRule> given,
                                              std::span<const std::string> suggested);

} // namespace mapkiln
