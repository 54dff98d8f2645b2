#pragma once

#include <new>
#include <string>

namespace mapkiln {

/// What to tell the user about an exception that was not expected.
inline std::string causeOf(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what();
}

} // namespace mapkiln
