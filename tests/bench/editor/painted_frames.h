#pragma once

#include "preview/scene/scene_view.h"

#include <filesystem>

namespace mapkiln {

/// Prints the frame times of a painted map, against those of the same map unpainted with as many triangles.
void reportPaintedFrames(SceneView& view, const std::filesystem::path& mapFile);

} // namespace mapkiln
