#pragma once

#include "bake/edits/fixes/fix_all.h"
#include "editor/ui/editor_model.h"

namespace mapkiln {

/// Shows a change on the canvas, which then asks whether to apply it as a step of this name.
void propose(EditorModel& model, const std::string& label, const Patch& patch);

/// Runs `fix` on a copy of the map while the user waits, proposes its change, and says if it left anything
/// unfixed.
void proposeFixing(EditorModel& model, const std::string& label,
                   const std::function<FixAllResult(Baker&, const Progress&)>& fix);

} // namespace mapkiln
