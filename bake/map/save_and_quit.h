#pragma once

#include <set>
#include <string>

namespace mapkiln {

/// Whether the player may stop at any time and resume at the start, with all that was taken and opened.
struct SaveAndQuit {
    bool isAllowed = false;
    /// The flags that go off again. Empty unless `isAllowed`.
    std::set<std::string> resets = {};

    bool operator==(const SaveAndQuit&) const = default;
};

} // namespace mapkiln
