#pragma once

#include "formats/io/json_reader.h"

#include <fmt/core.h>

namespace mapkiln {

/// Refuses a file that a later release wrote in a form this one does not know.
inline void requireVersionUpTo(int newestKnown, const JsonValue& version) {
    if (version.integer(1) > newestKnown) {
        version.fail(
            fmt::format("this file is of version {}, from a newer Mapkiln; this one reads up to version {}",
                        version.integer(), newestKnown));
    }
}

} // namespace mapkiln
