#pragma once

#include <string_view>

namespace mapkiln {

/// The first line of every C file that Mapkiln bakes.
inline constexpr std::string_view kBakedBanner =
    "/* Baked by Mapkiln. Edit the map and bake again; changes made here are lost. */\n";

/// How a stamp file begins.
inline constexpr std::string_view kStampBanner = "The time of this file is that of the last bake.";

} // namespace mapkiln
