#include "bake/base/wording.h"
#include "editor/core/screen_edits.h"
#include "editor/core/workspace.h"

namespace mapkiln {

namespace {

/// The piece under the pointer. One that is the size of a screen snaps to screens, unless Shift is held.
Piece placedAt(const Piece& piece, const Pointer& pointer, const Geometry& geometry) {
    const bool snaps = piece.values.size() == geometry.screenSize && !pointer.shift;
    return piece.movedBy(snaps ? geometry.cellsOf(geometry.screenOf(pointer.cell)).origin - piece.origin
                               : pointer.cell - piece.bounds().centre());
}

/// Nests cannot be made, so the user is told that they are taken.
std::string nestsNote(const Patch& patch) {
    const auto nests = std::ranges::count_if(patch.entities,
                                             [](const EntityChange& change) { return !change.id.isNamed(); });
    return nests == 0 ? "" : "\nBrings " + counted(nests, "nest") + " from elsewhere";
}

class Pasting final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        if (press().erases) {
            return {};
        }
        const Piece piece = placedAt(*workspace().pasting(), pointer, geometry());
        Marks marks = workspace().marks();
        marks.selection = piece;
        const Patch patch = copying(workspace().map(), piece);
        return {"Paste", patch, piece.cells(), std::move(marks),
                "Click to paste; X and Y flip, Z rotates" + nestsNote(patch)};
    }
};

/// A drag lays copies edge to edge, on a grid through the first.
class Stamping final : public Drag {
public:
    Stamping(const Workspace& workspace, const Pointer& press)
        : Drag(workspace, press), first_(placedAt(*workspace.pasting(), press, geometry())) {}

    bool isLive() const override { return true; }

    Plan moveTo(const Pointer& pointer) override {
        if (press().erases) {
            return {};
        }
        const Size size = first_.values.size();
        const Offset within = pointer.cell - first_.origin;
        const Piece piece = first_.movedBy(
            {floorDiv(within.dx, size.width) * size.width, floorDiv(within.dy, size.height) * size.height});
        const Patch patch = laid_.insert(piece.origin).second ? copying(workspace().map(), piece) : Patch{};
        return {"Stamp",
                patch,
                piece.cells(),
                {},
                "Click or drag to stamp; Z rotates, Esc ends" + nestsNote(patch)};
    }

private:
    Piece first_;
    std::set<Cell> laid_;
};

/// Gives each screen that the drag passes over a new inside.
class Restamping final : public Drag {
public:
    using Drag::Drag;

    bool isLive() const override { return true; }

    Plan moveTo(const Pointer& pointer) override {
        const std::optional<Cell> cell = geometry().locate(pointer.cell);
        if (!cell || press().erases) {
            return {};
        }
        const Screen screen = geometry().screenOf(*cell);
        Plan plan{"Restamp",
                  {},
                  Piece::of(workspace().map(), geometry().cellsOf(screen)).cells(),
                  {},
                  "Click to restamp, and again for another; Esc ends"};
        if (done_.insert(screen).second) {
            const auto seed = static_cast<Seed>(workspace().patternSeed() + geometry().number(screen));
            plan.patch = restampingScreen(workspace().map(), screen, *workspace().pattern(), seed);
        }
        return plan;
    }

private:
    std::set<Screen> done_;
};

} // namespace

std::unique_ptr<Drag> beginPaste(const Workspace& workspace, const Pointer& press) {
    if (workspace.isStamping()) {
        return std::make_unique<Stamping>(workspace, press);
    }
    return std::make_unique<Pasting>(workspace, press);
}

std::unique_ptr<Drag> beginRestamp(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Restamping>(workspace, press);
}

} // namespace mapkiln
