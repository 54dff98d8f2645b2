#pragma once

#include "editor/core/probe.h"
#include "editor/core/viewport.h"
#include "editor/ui/canvas/captions.h"
#include "editor/ui/canvas/design_marks.h"
#include "editor/ui/canvas/level_marks.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/look/theme.h"

#include <QImage>
#include <QRegion>

namespace mapkiln {

/// All that the canvas shows, as one value. A new mark goes in `Marks`, and is then repainted when it
/// changes.
struct WorldPicture {
    /// What is slow to draw, and is not changed by a brush stroke.
    struct Fixtures {
        Viewport viewport;
        Theme theme = Theme::Dark;
        Geometry geometry;
        Size unpadded;
        /// Those on the sheet, where they would be if the drag ended now.
        Entities entities;
        std::optional<EntityId> selected;
        bool showsCells = false;
        std::vector<Fence> fences;
        NameCounts shownNames;
        NestMarks nests;
        DesignMarks design;
        LevelMarks levels;

        bool operator==(const Fixtures&) const = default;
    };

    struct ProbedRoute {
        Probe ends;
        ProbeReading reading;

        bool operator==(const ProbedRoute&) const = default;
    };

    /// Any change to these repaints the whole canvas.
    struct Marks {
        Fixtures fixtures;
        SheetArt tileArt;
        std::optional<PlacedPicture> reference;
        QList<QLineF> selection;
        QList<QLineF> highlight;
        QList<QLineF> preview;
        std::vector<Cell> errorRings;
        std::vector<Cell> previewRings;
        std::optional<Drawing> drawing;
        std::string drawingTitle;
        std::optional<ProbedRoute> probe;
        QPolygonF playtestFootprint;

        bool operator==(const Marks&) const = default;
    };

    Marks marks;

    // Each move of a stroke changes the rest, so `changedPixels` works out where.

    /// Walls, overlay, findings and planned changes, at one pixel per cell.
    QImage cells;
    /// The walls to outline over the tile art, if that is shown.
    QImage tileArtWalls;
    /// The pixels of `cells` that hide the reference picture, if there is one.
    QImage overReference;
    QList<QLineF> footprint;
    PointerNote note;
};

/// Makes pictures of a model. A probe's routes and the districts' outlines are kept until they change.
class PictureMaker final : public QObject {
public:
    explicit PictureMaker(const EditorModel& model);

    WorldPicture make(const Viewport& viewport, PointerNote note);

    bool showsCells = true;

private:
    const std::optional<WorldPicture::ProbedRoute>& probedRoute();

    const EditorModel& model_;
    std::optional<WorldPicture::ProbedRoute> probed_;
    DistrictShapes districtShapes_;
};

/// Covers every pixel at which the two pictures differ.
QRegion changedPixels(const WorldPicture& before, const WorldPicture& now);

/// From the cells of the world's copy at `corner` to pixels.
QTransform placingOf(Cell corner, const Viewport& viewport);

} // namespace mapkiln
