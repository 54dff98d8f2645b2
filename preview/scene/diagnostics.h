#pragma once

#include "preview/frame/frame_builder.h"
#include "preview/scene/scene_view.h"

namespace mapkiln {

/// Benchmarks the standard views, and the request at each scale and with each feature off. Returns a table of
/// frame times. The view must be visible. This runs the event loop, so the game must not change meanwhile.
QString runDiagnostics(SceneView& view, const FrameBuilder::Request& request);

/// The median time to draw each frame, in milliseconds, with the frames taken in turns. The view must be
/// visible.
std::vector<double> timeFrames(SceneView& view, std::span<const Frame> frames);

} // namespace mapkiln
