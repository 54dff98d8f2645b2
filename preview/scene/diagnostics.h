#pragma once

#include "preview/frame/frame_builder.h"
#include "preview/scene/scene_view.h"

namespace mapkiln {

/// Draws the request with each layer off and at each scale, then the standard views, and gives a table of
/// their times. The view must be showing. It runs the event loop, so the game must stay as it is meanwhile.
QString runDiagnostics(SceneView& view, const FrameBuilder::Request& request);

} // namespace mapkiln
