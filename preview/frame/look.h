#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

enum class Look {
    /// As Tank Combat draws it.
    Game,
    /// Bright and plain, with aids for the eye, and with a wrapping world laid out round the camera.
    Daylight,
};

/// Colours are factors of a surface's own, and are used as they are, with no conversion from or to sRGB.
struct Lighting {
    /// The sky's light on what faces straight down, and straight up.
    Vector skyBelow;
    Vector skyAbove;
    Vector sun;
    /// Of unit length.
    Vector toSun;
    Vector background;
    /// A light of strength 255 is this many times its colour.
    double pointLightGain = 0;
    /// Last of all, each channel c becomes 1 - exp(-exposure c). 0 leaves it as it is.
    double exposure = 0;

    Vector toneMapped(Vector light) const;

    /// How far a shadow falls east and south, for each unit of the height that casts it.
    Vector shadowSlant() const { return Vector{toSun.x, toSun.y, 0} * (-1 / toSun.z); }

    /// The premultiplied colour to draw each face of a translucent box in. The game blends its near and far
    /// faces before the tone curve. We blend after it, with the tangent to that result at a typical
    /// background.
    std::array<float, 4> translucentFace(Colour colour) const;
};

const Lighting& lightingOf(Look look);

enum class Shadows { Off, Hard, Soft };

struct PreviewSettings {
    Look look = Look::Game;
    /// Every instance as a box, rather than as its mesh.
    bool boxes = false;
    /// Without it, walls are plain blocks on a plain floor.
    bool town = true;
    bool trees = true;
    bool lights = true;
    Shadows shadows = Shadows::Soft;
    bool interpolates = true;
    bool adaptsQuality = true;
    /// See `Quality::isFull`.
    bool fullQuality = false;

    bool showsTrees() const { return trees && town; }
    bool operator==(const PreviewSettings&) const = default;
};

/// What a frame gives up for speed.
struct Quality {
    /// A factor on the distances at which the levels of detail change.
    double detail = 1;
    /// Otherwise, where a cell is only a few pixels wide, things have a few triangles each, all roads have
    /// one colour, and point lights fall on the ground alone.
    bool isFull = false;
};

} // namespace mapkiln
