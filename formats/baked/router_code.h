#pragma once

#include <string_view>

namespace mapkiln {

/// The functions of `router.c`, as a template for `CWriter`. They follow the tables.
std::string_view routerCode();

} // namespace mapkiln
