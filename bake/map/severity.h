#pragma once

#include <string_view>

namespace mapkiln {

enum class Severity { Error, Warning };

constexpr std::string_view toString(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

} // namespace mapkiln
