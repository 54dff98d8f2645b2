#pragma once

#include <stdexcept>

namespace mapkiln {

/// Thrown by a format's writer for a map that would make an invalid file.
class UnwritableMap : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace mapkiln
