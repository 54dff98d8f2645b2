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
    /// By default it frames the first start's screen.
    std::optional<Camera> camera = {};
    /// The picture shows the end of this replay. Empty for the game's start.
    std::filesystem::path replay = {};
    std::filesystem::path gameArt = {};
    /// By default, the look that the editor opens the map with.
    std::optional<Look> look = {};
};

/// Prints any notes on the files. Throws a `FileError`.
void savePicture(const PictureRequest& request);

} // namespace mapkiln
