#pragma once

#include <string_view>

namespace mapkiln {

/// `router_functions.c`, as a template for `CWriter`. The build makes this from `router_code.cpp.in`.
std::string_view routerCode();

} // namespace mapkiln
