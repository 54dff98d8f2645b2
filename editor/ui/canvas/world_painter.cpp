#include "editor/ui/canvas/world_painter.h"

#include "bake/overlays/palette.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/dungeon_marks.h"
#include "editor/ui/canvas/magnifier.h"
#include "editor/ui/canvas/map_marks.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/playtest/flat_bodies.h"

#include <utility>

namespace mapkiln {

namespace {

constexpr Colour kPreviewColour = Colour::hex(0x2BE0A0);

Colour colourOf(const Finding& finding) {
    return finding.severity == Severity::Error ? kErrorColour : kWarningColour;
}

/// A cell shows only its most severe finding, which comes first. Blending red and amber would be unclear.
void tintFindings(QImage& image, const Geometry& geometry, const ProblemList& problems) {
    Grid<std::uint8_t> isTinted(geometry.worldSize());
    std::vector<Cell> fresh;
    for (const Finding* finding : problems.marked()) {
        fresh.resize(finding->cells.size());
        const auto end = std::copy_if(finding->cells.begin(), finding->cells.end(), fresh.begin(),
                                      [&](Cell cell) { return std::exchange(isTinted[cell], 1) == 0; });
        tint(image, {fresh.begin(), end}, colourOf(*finding).withAlpha(finding->accepted ? 25 : 110));
    }
}

void tintProtection(QImage& image, const Map& map) {
    for (const Cell cell : map.protection.empty() ? CellRect{} : map.geometry().cells()) {
        if (map.protection[cell] != 0) {
            tint(image, cell, Colour::hex(0x9B6BFF).withAlpha(85));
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

std::vector<Cell> cellsOf(const Patch& patch) {
    std::vector<Cell> cells;
    for (const CellChange& change : patch.walls()) {
        cells.push_back(change.cell);
    }
    return cells;
}

/// Sorted.
std::vector<Cell> cellsOfSmallErrors(const ProblemList& problems) {
    std::vector<Cell> cells;
    for (const Finding* finding : problems.marked()) {
        if (finding->severity == Severity::Error && finding->cells.size() <= 2) {
            cells.insert(cells.end(), finding->cells.begin(), finding->cells.end());
        }
    }
    std::sort(cells.begin(), cells.end());
    return cells;
}

QRectF boundsOfLines(const QList<QLineF>& lines) {
    QPolygonF ends;
    for (const QLineF& line : lines) {
        ends << line.p1() << line.p2();
    }
    return ends.boundingRect();
}

/// From afar, a change of a cell or two would be missed.
void ringSmallChanges(const PaintContext& context, const Patch& preview) {
    constexpr double kLegibleScale = 9;
    constexpr std::size_t kMaxRinged = 400;
    if (context.scale < kLegibleScale && preview.walls().size() <= kMaxRinged) {
        for (const CellChange& change : preview.walls()) {
            paintRing(context, change.cell, kPreviewColour);
        }
    }
}

/// One space is padded with walls to whole blocks for its tables. Those cells are not the user's.
void hidePadding(const PaintContext& context, Size space) {
    const Size world = context.geometry.worldSize();

    if (space != world) {
        // The margin covers the grid's outer lines.
        const double margin = 2 / context.scale;
        const QPointF end(world.width + margin, world.height + margin);
        context.painter.fillRect(QRectF(QPointF(space.width, -margin), end), qt(mapColours().backdrop));
        context.painter.fillRect(QRectF(QPointF(-margin, space.height), end), qt(mapColours().backdrop));
    }
}

/// From the cells of the world's copy at `corner` to pixels.
QTransform placingOf(Cell corner, const Viewport& viewport) {
    const Pixel origin = viewport.pixelOf({static_cast<double>(corner.x), static_cast<double>(corner.y)});
    return QTransform::fromTranslate(origin.x, origin.y).scale(viewport.scale(), viewport.scale());
}

/// With room for the width of pens, and for antialiasing.
QRect pixelsOf(const QRectF& cells, const QTransform& placing) {
    return placing.mapRect(cells).toAlignedRect() + (QMargins() + 3);
}

/// Calls `paint` for each copy of the world in view, with a flag that is true for the original.
void forEachWorldCopy(QPainter& painter, const Geometry& geometry, const Viewport& viewport,
                      const std::function<void(const PaintContext&, bool)>& paint) {
    for (const Cell corner : copiesInView(geometry, viewport.visibleCells())) {
        const CellRect seen{Cell{} + (viewport.visibleCells().origin - corner), viewport.visibleCells().size};
        const PaintContext context{painter, geometry, viewport.scale(), seen.within(geometry.cells())};
        if (context.visible.empty()) {
            continue;
        }
        painter.save();
        painter.setTransform(placingOf(corner, viewport), true);
        painter.setOpacity(corner == Cell{} ? 1 : 0.4);
        paint(context, corner == Cell{});
        painter.restore();
    }
}

} // namespace

WorldPainter::WorldPainter(const EditorModel& model) : model_(model) {
    for (const auto signal :
         {&EditorModel::toolChanged, &EditorModel::drawingChanged, &EditorModel::highlightChanged}) {
        connect(&model, signal, this, &WorldPainter::invalidate);
    }
    connect(&model, &EditorModel::mapChanged, this, [this] {
        probed_.reset();
        reading_.reset();
    });
}

const std::optional<ProbeReading>& WorldPainter::probeReading() {
    if (const std::optional<Probe>& probe = model_.workspace().shownMarks().probe; probe != probed_) {
        probed_ = probe;
        reading_ = probe ? std::optional(readProbe(model_.baked().tables(), *probe)) : std::nullopt;
    }
    return reading_;
}

WorldPainter::Layers WorldPainter::makeLayers() const {
    const Geometry& geometry = model_.map().geometry();
    const Workspace& workspace = model_.workspace();
    QImage image =
        imageOf(model_.map().terrain, model_.showsTerritory() ? model_.floorTint() : Grid<Colour>());
    if (const Drawing* drawing = model_.drawing()) {
        for (const Cell cell : geometry.cells()) {
            tint(image, cell, drawing->tints[cell]);
        }
    } else {
        tintProtection(image, model_.map());
        tintFindings(image, geometry, model_.problems());
    }
    tintPatch(image, workspace.plan().patch, mapColours().accent);
    tintPatch(image, model_.highlight().preview, kBluishGreen);
    const std::optional<Piece>& selection = workspace.shownMarks().selection;
    return {image,
            outlineOf(geometry, workspace.plan().footprint),
            selection ? outlineOf(geometry, selection->cells()) : QList<QLineF>{},
            outlineOf(geometry, model_.highlight().cells),
            outlineOf(geometry, cellsOf(model_.highlight().preview)),
            cellsOfSmallErrors(model_.problems()),
            model_.drawing() != nullptr || workspace.shownMarks().probe ||
                !model_.highlight().preview.empty()};
}

void WorldPainter::updateLayers() {
    if (!layers_) {
        layers_ = makeLayers();
        updatePlaced();
        if (hasTileArt()) {
            tileArt_.setCells(layers_->cells);
        }
    }
}

std::optional<std::vector<QRectF>> WorldPainter::changesBetween(const Shown& before, const Shown& now) {
    const Layers& was = before.layers;
    const Layers& is = now.layers;
    if (before.key != now.key || before.tileArt != now.tileArt || was.hasUntrackedMarks ||
        is.hasUntrackedMarks || was.selection != is.selection || was.highlight != is.highlight) {
        return std::nullopt;
    }
    std::vector<QRectF> areas;
    for (const CellRect& cells : changedAreas(was.cells, is.cells)) {
        areas.push_back(rectOf(cells));
    }
    for (const QList<QLineF>& footprint : {was.footprint, is.footprint}) {
        if (!footprint.empty()) {
            areas.push_back(boundsOfLines(footprint));
        }
    }
    std::vector<Cell> rings;
    std::set_symmetric_difference(was.rings.begin(), was.rings.end(), is.rings.begin(), is.rings.end(),
                                  std::back_inserter(rings));
    for (const Cell cell : rings) {
        areas.push_back(ringBounds(cell, now.key.scale));
    }
    // A region of many rectangles is slower to build and to clip to than the whole canvas is to paint.
    constexpr std::size_t kMaxAreas = 32;
    return areas.size() > kMaxAreas ? std::nullopt : std::optional(std::move(areas));
}

QRegion WorldPainter::takeChanges(const Viewport& viewport) {
    updateLayers();
    const Shown now{*layers_, staticKeyFor(viewport), hasTileArt() ? model_.tileArt().cacheKey() : 0};
    const std::optional<Shown> before = std::exchange(shown_, now);
    const std::optional<std::vector<QRectF>> areas = before ? changesBetween(*before, now) : std::nullopt;
    const QRect whole(0, 0, viewport.size().width, viewport.size().height);
    if (!areas) {
        return whole;
    }
    QRegion pixels;
    for (const Cell corner : copiesInView(now.key.geometry, viewport.visibleCells())) {
        for (const QRectF& area : *areas) {
            pixels += pixelsOf(area, placingOf(corner, viewport)) & whole;
        }
    }
    return pixels;
}

void WorldPainter::paintOutlines(QPainter& painter) const {
    const MapColours colours = mapColours();
    const auto outline = [&](const QList<QLineF>& lines, Colour colour, double pixels) {
        // Wide pens are far slower, and many lines are legible without.
        constexpr int kMaxWideLines = 1500;
        if (!lines.empty()) {
            painter.setPen(cosmeticPen(colour, lines.size() > kMaxWideLines ? 1 : pixels));
            painter.drawLines(lines);
        }
    };
    outline(layers_->highlight, colours.ink, 2);
    outline(layers_->preview, kPreviewColour, 2);
    outline(layers_->footprint, colours.accent, 1);
    outline(layers_->selection, colours.accent, 3);
    outline(layers_->selection, colours.ink, 1);
}

void WorldPainter::paintProbe(QPainter& painter, double scale) {
    if (!probeReading()) {
        return;
    }
    const Geometry& geometry = model_.map().geometry();
    const double width = std::clamp(scale * 0.45, 3.0, 8.0);
    painter.setPen(cosmeticPen(kOrange, width));
    painter.drawLines(linesAlong(geometry, reading_->driven));
    painter.setPen(cosmeticPen(kBlue.toward(kSkyBlue, 50), width * 0.4));
    painter.drawLines(linesAlong(geometry, reading_->shortest));
    const double radius = std::max(0.45, 5.5 / scale);
    painter.setPen(cosmeticPen(mapColours().ink, 2));
    painter.setBrush(qt(mapColours().floor));
    painter.drawEllipse(middleOf(probed_->from), radius, radius);
    painter.setBrush(qt(kOrange));
    painter.drawEllipse(middleOf(probed_->to), radius, radius);
}

void WorldPainter::updatePlaced() {
    const auto keep = [this](const Entities& entities) {
        if (!placed_ || *placed_ != entities) {
            placed_ = std::make_shared<const Entities>(entities);
        }
    };
    // A hover shows only cells; a drag shows entities where they would be dropped.
    const Patch& plan = model_.workspace().plan().patch;
    if (!model_.workspace().isDragging() || plan.entities.empty()) {
        keep(model_.map().entities);
        return;
    }
    Entities dropped = model_.map().entities;
    applyChanges(plan.entities, dropped);
    keep(dropped);
}

WorldPainter::StaticLayerKey WorldPainter::staticKeyFor(const Viewport& viewport) const {
    return {model_.map().geometry(),
            model_.map().unpaddedSize(),
            placed_,
            model_.workspace().shownMarks().entity,
            qt(viewport.pixelOf({})),
            viewport.scale(),
            showsCells};
}

void WorldPainter::updateStaticLayer(const Viewport& viewport) {
    const StaticLayerKey now = staticKeyFor(viewport);
    if (std::exchange(staticKey_, now) == now) {
        return;
    }
    staticLayer_.fill(Qt::transparent);
    QPainter painter(&staticLayer_);
    forEachWorldCopy(painter, now.geometry, viewport, [&](const PaintContext& context, bool /*isOriginal*/) {
        paintGrid(context, showsCells);
        hidePadding(context, now.unpadded);
        painter.setRenderHint(QPainter::Antialiasing);
        paintDungeon(context, *now.placed);
        paintDungeonLinks(context, *now.placed, now.selected);
        paintStartsAndNests(context, *now.placed);
    });
}

void WorldPainter::paint(QPainter& painter, const Viewport& viewport, const QRegion& region) {
    updateLayers();
    const double ratio = painter.device()->devicePixelRatio();
    if (const QSize size(qCeil(viewport.size().width * ratio), qCeil(viewport.size().height * ratio));
        size != magnified_.size() || ratio != magnified_.devicePixelRatio()) {
        magnified_ = QImage(size, QImage::Format_RGB32);
        staticLayer_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        magnified_.setDevicePixelRatio(ratio);
        staticLayer_.setDevicePixelRatio(ratio);
        staticKey_.reset();
    }
    const Geometry& geometry = model_.map().geometry();
    for (const QRect& area : region) {
        // At a fractional ratio, Qt may round the clip outward.
        const QRect pixels = QTransform::fromScale(ratio, ratio).mapRect(area) + (QMargins() + 1);
        magnify(layers_->cells, geometry.wraps, viewport, pixels & magnified_.rect(), magnified_);
    }
    updateStaticLayer(viewport);
    painter.drawImage(0, 0, magnified_);
    if (hasTileArt()) {
        forEachWorldCopy(painter, geometry, viewport, [&](const PaintContext& context, bool /*isOriginal*/) {
            tileArt_.paint(context, model_.tileArt(), model_.map().terrain);
        });
    }
    painter.drawImage(0, 0, staticLayer_);
    forEachWorldCopy(painter, geometry, viewport, [&](const PaintContext& context, bool isOriginal) {
        paintOutlines(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        if (const Drawing* drawing = model_.drawing()) {
            paintDrawing(context, *drawing);
        }
        paintProbe(painter, viewport.scale());
        if (const Game& game = model_.playtest().game(); showsBodies && game.now() > 0 && isOriginal) {
            paintRoutes(context, game);
            paintBodies(context, game);
        }
        if (isOriginal) {
            painter.setPen(cosmeticPen(kYellow.toward(mapColours().ink, 30).withAlpha(200), 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(model_.playtestFootprint());
        }
        for (const Cell cell : layers_->rings) {
            if (region.intersects(pixelsOf(ringBounds(cell, context.scale), painter.transform()))) {
                paintRing(context, cell, kErrorColour);
            }
        }
        ringSmallChanges(context, model_.highlight().preview);
    });
}

} // namespace mapkiln
