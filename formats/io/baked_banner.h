#pragma once

#include <string_view>

namespace mapkiln {

/// The first line of every C file that Mapkiln bakes.
inline constexpr std::string_view kBakedBanner =
    "/* Baked by Mapkiln. Edit the map and bake again; changes made here are lost. */\n";

} // namespace mapkiln
