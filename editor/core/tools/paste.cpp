#include "editor/core/workspace.h"

namespace mapkiln {

namespace {

class Pasting final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        if (press().erases) {
            return {};
        }
        Piece piece = *workspace().pasting();
        const bool snaps = piece.values.size() == geometry().screenSize && !pointer.shift;
        piece =
            piece.movedBy(snaps ? geometry().cellsOf(geometry().screenOf(pointer.cell)).origin - piece.origin
                                : pointer.cell - piece.bounds().centre());
        Marks marks = workspace().marks();
        marks.selection = piece;
        return {"Paste", pastePatch(workspace().map(), piece), piece.cells(), std::move(marks),
                "Click to paste; X and Y flip, Z rotates"};
    }
};

} // namespace

std::unique_ptr<Drag> beginPaste(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Pasting>(workspace, press);
}

} // namespace mapkiln
