#pragma once

#include "preview/frame/camera.h"
#include "preview/frame/look.h"

#include <filesystem>

namespace mapkiln {

/// A picture of the 3-D view alone, at full quality.
struct PictureRequest {
    std::filesystem::path map;
    std::filesystem::path out;
    Size size{1280, 720};
    /// Otherwise it frames the first start's screen.
    std::optional<Camera> camera = {};
    /// The picture is of its end. Empty for the game's start.
    std::filesystem::path replay = {};
    std::filesystem::path gameArt = {};
    /// Otherwise the one that the editor opens the map in.
    std::optional<Look> look = {};
};

/// Prints any notes on the files. Throws a `FileError`.
void savePicture(const PictureRequest& request);

} // namespace mapkiln
