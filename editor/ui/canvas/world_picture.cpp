#include "editor/ui/canvas/world_picture.h"

#include "bake/map/spares.h"
#include "bake/overlays/palette.h"
#include "editor/ui/canvas/cell_shapes.h"

#include <utility>

namespace mapkiln {

namespace {

Colour colourOf(const Finding& finding) {
    return finding.severity == Severity::Error ? kErrorColour : kWarningColour;
}

/// A cell shows only its most severe finding, which comes first. Blending red and amber would be unclear.
void tintFindings(QImage& image, const ProblemList& problems) {
    const CellRect shown = cellsIn(image);
    Grid<std::uint8_t> isTinted(shown.size);
    std::vector<Cell> fresh;
    for (const Finding* finding : problems.marked()) {
        fresh.resize(finding->cells.size());
        const auto end =
            std::copy_if(finding->cells.begin(), finding->cells.end(), fresh.begin(), [&](Cell cell) {
                return shown.contains(cell) &&
                       std::exchange(isTinted[Cell{} + (cell - shown.origin)], 1) == 0;
            });
        tint(image, {fresh.begin(), end}, colourOf(*finding).withAlpha(finding->accepted ? 25 : 110));
    }
}

void tintProtection(QImage& image, const Map& map) {
    for (const Cell cell : map.protection.empty() ? CellRect{} : cellsIn(image)) {
        if (map.protection[cell] != 0) {
            tint(image, cell, Colour::hex(0x9B6BFF).withAlpha(85));
        }
    }
}

void tintDistricts(QImage& image, const Map& map) {
    for (const Cell cell : map.districts.empty() ? CellRect{} : cellsIn(image)) {
        if (const District* district = map.districtAt(cell)) {
            tint(image, cell, district->colour.withAlpha(38));
        }
    }
}

/// Previews a patch by blending each changed cell toward its new colour.
void tintPatch(QImage& image, const Patch& patch, Colour hue) {
    const MapColours colours = mapColours();
    for (const CellChange& change : patch.walls()) {
        tint(image, change.cell,
             (change.newTile() == Tile::Wall ? colours.wall.toward(hue, 55) : colours.floor.toward(hue, 25))
                 .withAlpha(225));
    }
}

std::vector<Cell> cellsOfSmallErrors(const ProblemList& problems) {
    std::vector<Cell> cells;
    for (const Finding* finding : problems.marked()) {
        if (finding->severity == Severity::Error && finding->cells.size() <= 2) {
            cells.insert(cells.end(), finding->cells.begin(), finding->cells.end());
        }
    }
    return cells;
}

/// From afar, a change of a cell or two would be missed.
std::vector<Cell> cellsToRing(const Patch& preview, double scale) {
    constexpr double kLegibleScale = 9;
    constexpr std::size_t kMaxRinged = 400;
    return scale < kLegibleScale && preview.walls().size() <= kMaxRinged ? cellsShownFor(preview)
                                                                         : std::vector<Cell>{};
}

QImage cellsImage(const EditorModel& model) {
    const Map& map = model.map();
    const Grid<Colour> mapTint = model.mapTint();
    QImage image = imageOf(map.terrain, mapTint, model.browser().shown());
    if (const Drawing* drawing = model.drawing()) {
        for (const Cell cell : cellsIn(image)) {
            tint(image, cell, drawing->tints[cell]);
        }
    } else if (!model.isPlain()) {
        // Over paint the districts' outlines are enough, except while they are being drawn.
        if (mapTint.values().empty() || model.workspace().tool().begin == beginDistrict) {
            tintDistricts(image, map);
        }
        tintProtection(image, map);
        tintFindings(image, model.problems());
    }
    tintPatch(image, model.workspace().plan().patch, mapColours().accent);
    tintPatch(image, model.highlight().preview, kBluishGreen);
    return image;
}

/// Transparent but for the walls, and the cells that are about to change.
QImage cellsOverReference(const QImage& cells, const EditorModel& model) {
    QImage image(cells.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    image.setOffset(cells.offset());
    const auto keep = [&](Cell cell) {
        if (const QPoint pixel = QPoint(cell.x, cell.y) - cells.offset(); cells.valid(pixel)) {
            image.setPixel(pixel, cells.pixel(pixel));
        }
    };
    for (const Cell cell : cellsIn(cells)) {
        if (model.map().terrain[cell] == Tile::Wall) {
            keep(cell);
        }
    }
    for (const Patch* patch : {&model.workspace().plan().patch, &model.highlight().preview}) {
        for (const CellChange& change : patch->walls()) {
            keep(change.cell);
        }
    }
    return image;
}

/// A hover shows only cells; a drag shows entities where they would be dropped.
Entities shownEntities(const Workspace& workspace) {
    const CellRect shown = workspace.browser().shown();
    Entities entities;
    for (const auto& entry : workspace.map().entities) {
        if (workspace.browser().showsAll() ||
            std::ranges::any_of(entry.second.cells, [&](Cell cell) { return shown.contains(cell); })) {
            entities.insert(entities.end(), entry);
        }
    }
    if (workspace.isDragging()) {
        applyChanges(workspace.plan().patch.entities, entities);
    }
    return entities;
}

QRectF boundsOfLines(const QList<QLineF>& lines) {
    QPolygonF ends;
    for (const QLineF& line : lines) {
        ends << line.p1() << line.p2();
    }
    return ends.boundingRect();
}

} // namespace

PictureMaker::PictureMaker(const EditorModel& model) : model_(model) {
    connect(&model, &EditorModel::mapChanged, this, [this] { probed_.reset(); });
}

const std::optional<WorldPicture::ProbedRoute>& PictureMaker::probedRoute() {
    const std::optional<Probe>& probe = model_.workspace().shownMarks().probe;
    if (!probe) {
        probed_.reset();
    } else if (!probed_ || probed_->ends != *probe) {
        probed_ = {*probe, readProbe(model_.baked(), *probe)};
    }
    return probed_;
}

WorldPicture PictureMaker::make(const Viewport& viewport, PointerNote note) {
    const Map& map = model_.map();
    const Geometry& geometry = map.geometry();
    const Workspace& workspace = model_.workspace();
    const std::optional<Piece>& selection = workspace.shownMarks().selection;
    const EditorModel::Highlight& highlight = model_.highlight();
    const Drawing* drawing = model_.drawing();
    const CellRect shown = model_.browser().shown();
    const SheetArt tileArt = model_.tileArt(shown);
    const QImage cells = cellsImage(model_);
    const bool hasReference = !model_.referenceImage().isNull();
    const NestMarks nests{unmatched(map, EntityType::Nest), workspace.shownMarks().placements};
    return {.marks = {.fixtures = {viewport, currentTheme(), geometry, map.unpaddedSize(),
                                   shownEntities(workspace), workspace.shownMarks().entity, showsCells,
                                   exposedFences(map.terrain, shown), model_.shownNames(), nests,
                                   model_.isPlain() ? DesignMarks{}
                                                    : DesignMarks::of(map, districtShapes_.of(map)),
                                   LevelMarks::of(map, shown)},
                      .tileArt = tileArt,
                      .reference = hasReference ? std::optional(PlacedPicture{model_.referenceImage(),
                                                                              map.settings.design.reference})
                                                : std::nullopt,
                      .selection = selection ? outlineOf(geometry, selection->cells()) : QList<QLineF>{},
                      .highlight = outlineOf(geometry, highlight.cells),
                      .preview = outlineOf(geometry, cellsShownFor(highlight.preview)),
                      .errorRings =
                          model_.isPlain() ? std::vector<Cell>{} : cellsOfSmallErrors(model_.problems()),
                      .previewRings = cellsToRing(highlight.preview, viewport.scale()),
                      .drawing = drawing != nullptr ? std::optional(*drawing) : std::nullopt,
                      .drawingTitle = drawing != nullptr ? model_.drawingTitle() : "",
                      .probe = probedRoute(),
                      .playtestFootprint = model_.playtestFootprint()},
            .cells = cells,
            .tileArtWalls = tileArt.image.isNull() ? QImage() : imageOf(map.terrain, {}, shown),
            .overReference = hasReference ? cellsOverReference(cells, model_) : QImage(),
            .footprint = outlineOf(geometry, workspace.plan().footprint),
            .note = std::move(note)};
}

QTransform placingOf(Cell corner, const Viewport& viewport) {
    const Pixel origin = viewport.pixelOf({static_cast<double>(corner.x), static_cast<double>(corner.y)});
    return QTransform::fromTranslate(origin.x, origin.y).scale(viewport.scale(), viewport.scale());
}

QRegion changedPixels(const WorldPicture& before, const WorldPicture& now) {
    const Viewport& viewport = now.marks.fixtures.viewport;
    const QRect whole(0, 0, viewport.size().width, viewport.size().height);
    if (before.marks != now.marks) {
        return whole;
    }
    std::vector<QRectF> areas;
    for (const CellRect& cells : changedAreas(before.cells, now.cells)) {
        areas.push_back(rectOf(cells));
    }
    for (const QList<QLineF>& footprint : {before.footprint, now.footprint}) {
        if (!footprint.empty()) {
            areas.push_back(boundsOfLines(footprint));
        }
    }
    // A region of many rectangles is slower to build and to clip to than the whole canvas is to paint.
    constexpr std::size_t kMaxAreas = 32;
    if (areas.size() > kMaxAreas) {
        return whole;
    }
    QRegion pixels = QRegion(before.note.box) + now.note.box;
    for (const Cell corner : copiesInView(now.marks.fixtures.geometry, viewport.visibleCells())) {
        for (const QRectF& area : areas) {
            // The margin is for the width of pens, and for antialiasing.
            pixels += (placingOf(corner, viewport).mapRect(area).toAlignedRect() + (QMargins() + 3)) & whole;
        }
    }
    return pixels;
}

} // namespace mapkiln
