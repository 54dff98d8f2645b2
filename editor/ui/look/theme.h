#pragma once

#include "bake/base/colours.h"

namespace mapkiln {

enum class Theme { Dark, Light };

/// For the whole application.
void applyTheme(Theme theme);
Theme currentTheme();

/// The colours for drawing maps.
struct MapColours {
    Colour backdrop;
    Colour floor;
    Colour wall;
    Colour screenLine;
    Colour ink;
    Colour accent;
};

MapColours mapColours();

inline constexpr Colour kErrorColour = Colour::hex(0xE5484D);
inline constexpr Colour kWarningColour = Colour::hex(0xF0B429);

} // namespace mapkiln
