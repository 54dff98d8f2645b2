#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// A rule for Make or Ninja that makes a bake's files depend on `sources` and on the art that it read. Throws
/// a `FileError` for a name that such a rule cannot hold.
std::string depfileRule(const BakeOutput& output, const std::filesystem::path& folder,
                        std::vector<std::filesystem::path> sources);

} // namespace mapkiln
