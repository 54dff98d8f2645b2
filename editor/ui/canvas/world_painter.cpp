#include "editor/ui/canvas/world_painter.h"

#include "bake/overlays/palette.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/dungeon_marks.h"
#include "editor/ui/canvas/magnifier.h"
#include "editor/ui/canvas/map_marks.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/playtest/flat_bodies.h"

#include <QtMath>

namespace mapkiln {

namespace {

constexpr Colour kPreviewColour = Colour::hex(0x2BE0A0);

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

/// Calls `paint` for each copy of the world in view, with a flag that is true for the original.
void forEachWorldCopy(QPainter& painter, const Geometry& geometry, const Viewport& viewport,
                      const std::function<void(const PaintContext&, bool)>& paint) {
    for (const Cell corner : copiesInView(geometry, viewport.visibleCells())) {
        const CellRect seen{Cell{} + (viewport.visibleCells().origin - corner), viewport.visibleCells().size};
        const PaintContext context{painter, geometry, viewport.scale(), seen.within(viewport.world())};
        if (context.visible.empty()) {
            continue;
        }
        painter.save();
        painter.setTransform(placingOf(corner, viewport), true);
        if (viewport.world() != geometry.cells()) {
            // The margin leaves room for a badge on the sheet's edge. The next sheet is at least a cell away.
            painter.setClipRect(rectOf(viewport.world()) + (QMarginsF() + 0.9), Qt::IntersectClip);
        }
        painter.setOpacity(corner == Cell{} ? 1 : 0.4);
        paint(context, corner == Cell{});
        painter.restore();
    }
}

void paintOutlines(QPainter& painter, const WorldPicture& picture) {
    const MapColours colours = mapColours();
    const auto outline = [&](const QList<QLineF>& lines, Colour colour, double pixels) {
        // Wide pens are far slower, and many lines are legible without.
        constexpr int kMaxWideLines = 1500;
        if (!lines.empty()) {
            painter.setPen(cosmeticPen(colour, lines.size() > kMaxWideLines ? 1 : pixels));
            painter.drawLines(lines);
        }
    };
    outline(picture.marks.highlight, colours.ink, 2);
    outline(picture.marks.preview, kPreviewColour, 2);
    outline(picture.footprint, colours.accent, 1);
    outline(picture.marks.selection, colours.accent, 3);
    outline(picture.marks.selection, colours.ink, 1);
}

void paintProbe(const PaintContext& context, const Probe& probe, const ProbeReading& reading) {
    QPainter& painter = context.painter;
    const double width = std::clamp(context.scale * 0.45, 3.0, 8.0);
    painter.setPen(cosmeticPen(kOrange, width));
    painter.drawLines(linesAlong(context.geometry, reading.driven));
    painter.setPen(cosmeticPen(kBlue.toward(kSkyBlue, 50), width * 0.4));
    painter.drawLines(linesAlong(context.geometry, reading.shortest));
    const double radius = std::max(0.45, 5.5 / context.scale);
    painter.setPen(cosmeticPen(mapColours().ink, 2));
    painter.setBrush(qt(mapColours().floor));
    painter.drawEllipse(middleOf(probe.from), radius, radius);
    painter.setBrush(qt(kOrange));
    painter.drawEllipse(middleOf(probe.to), radius, radius);
}

void paintMarks(const PaintContext& context, const WorldPicture::Marks& marks, bool isOriginal) {
    QPainter& painter = context.painter;
    painter.setRenderHint(QPainter::Antialiasing);
    if (marks.drawing) {
        paintDrawing(context, *marks.drawing);
    }
    if (marks.probe) {
        paintProbe(context, marks.probe->ends, marks.probe->reading);
    }
    if (isOriginal) {
        painter.setPen(cosmeticPen(kYellow.toward(mapColours().ink, 30).withAlpha(200), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(marks.playtestFootprint);
    }
    for (const Cell cell : marks.errorRings) {
        paintRing(context, cell, kErrorColour);
    }
    for (const Cell cell : marks.previewRings) {
        paintRing(context, cell, kPreviewColour);
    }
}

void paintCaptions(QPainter& painter, const WorldPicture& picture) {
    const WorldPicture::Marks& marks = picture.marks;
    const QRect view(0, 0, marks.fixtures.viewport.size().width, marks.fixtures.viewport.size().height);
    if (marks.drawing) {
        std::vector<Drawing::LegendEntry> legend = marks.drawing->legend;
        legend.insert(legend.begin(), {Colour{0, 0, 0, 0}, marks.drawingTitle});
        paintLegend(painter, view, Corner::BottomLeft, legend);
    }
    if (marks.probe) {
        paintLegend(painter, view, Corner::TopLeft, legendOf(marks.probe->reading));
    }
    picture.note.paint(painter);
}

} // namespace

void WorldPainter::updateFixturesLayer(const WorldPicture::Fixtures& fixtures) {
    if (fixtures_ == fixtures) {
        return;
    }
    fixtures_ = fixtures;
    fixturesLayer_.fill(Qt::transparent);
    QPainter painter(&fixturesLayer_);
    forEachWorldCopy(
        painter, fixtures.geometry, fixtures.viewport, [&](const PaintContext& context, bool /*isOriginal*/) {
            paintGrid(context, fixtures.showsCells);
            hidePadding(context, fixtures.unpadded);
            paintFences(context, fixtures.fences);
            painter.setRenderHint(QPainter::Antialiasing);
            paintDesign(context, fixtures.design);
            paintDungeon(context, fixtures.entities, gatesOpenWith(fixtures.shownNames, fixtures.entities));
            paintDungeonLinks(context, fixtures.entities, fixtures.selected, fixtures.viewport.world());
            paintStartsAndNests(context, fixtures.entities, fixtures.nests);
        });
    paintLevelMarks(painter, fixtures.viewport, fixtures.levels);
}

void WorldPainter::paint(QPainter& painter, const WorldPicture& picture, const Game* bodies,
                         const QRegion& region) {
    const Geometry& geometry = picture.marks.fixtures.geometry;
    const Viewport& viewport = picture.marks.fixtures.viewport;
    const double ratio = painter.device()->devicePixelRatio();
    if (const QSize size(qCeil(viewport.size().width * ratio), qCeil(viewport.size().height * ratio));
        size != magnified_.size() || ratio != magnified_.devicePixelRatio()) {
        magnified_ = QImage(size, QImage::Format_RGB32);
        fixturesLayer_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        magnified_.setDevicePixelRatio(ratio);
        fixturesLayer_.setDevicePixelRatio(ratio);
        fixtures_.reset();
    }
    for (const QRect& area : region) {
        // At a fractional ratio, Qt may round the clip outward.
        const QRect pixels = QTransform::fromScale(ratio, ratio).mapRect(area) + (QMargins() + 1);
        magnify(picture.cells, geometry.wraps, viewport, pixels & magnified_.rect(), magnified_);
    }
    updateFixturesLayer(picture.marks.fixtures);
    painter.drawImage(0, 0, magnified_);
    if (!picture.tileArtWalls.isNull()) {
        tileArt_.setCells(picture.cells);
        forEachWorldCopy(painter, geometry, viewport, [&](const PaintContext& context, bool /*isOriginal*/) {
            tileArt_.paint(context, picture.marks.tileArt.image, picture.tileArtWalls);
        });
    }
    if (picture.marks.reference) {
        forEachWorldCopy(painter, geometry, viewport, [&](const PaintContext& context, bool isOriginal) {
            if (isOriginal) {
                paintReference(context, *picture.marks.reference, picture.overReference);
            }
        });
    }
    painter.drawImage(0, 0, fixturesLayer_);
    forEachWorldCopy(painter, geometry, viewport, [&](const PaintContext& context, bool isOriginal) {
        paintOutlines(painter, picture);
        paintMarks(context, picture.marks, isOriginal);
        if (bodies != nullptr && isOriginal) {
            paintRoutes(context, *bodies);
            paintBodies(context, *bodies);
        }
    });
    paintCaptions(painter, picture);
}

} // namespace mapkiln
