#include "editor/ui/canvas/world_painter.h"

#include "bake/derived/overlays/palette.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/magnifier.h"
#include "editor/ui/canvas/map_marks.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/playtest/flat_bodies.h"

namespace mapkiln {

namespace {

Colour colourOf(const Finding& finding) {
    return finding.severity == Severity::Error ? kErrorColour : kWarningColour;
}

/// A cell shows only its gravest finding, which comes first: red under amber would be neither.
void tintFindings(QImage& image, const Geometry& geometry, std::span<const Finding> findings) {
    Grid<bool> isTinted(geometry.worldSize());
    for (const Finding& finding : findings) {
        const Colour colour = colourOf(finding).withAlpha(finding.accepted ? 25 : 110);
        for (const Cell cell : finding.cells) {
            if (!isTinted[cell]) {
                isTinted[cell] = true;
                tint(image, cell, colour);
            }
        }
    }
}

/// Each changed cell is shown most of the way to what it would be.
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

void ringSmallErrors(const PaintContext& sheet, std::span<const Finding> findings) {
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Error && finding.cells.size() <= 2) {
            for (const Cell cell : finding.cells) {
                paintRing(sheet, cell, kErrorColour);
            }
        }
    }
}

/// Calls `paint` for each copy of the world in view, telling it whether that is the true one.
void forEachSheet(QPainter& painter, const Geometry& geometry, const Viewport& viewport,
                  const std::function<void(const PaintContext&, bool)>& paint) {
    for (const Cell corner : copiesInView(geometry, viewport.visibleCells())) {
        const CellRect seen{Cell{} + (viewport.visibleCells().origin - corner), viewport.visibleCells().size};
        const PaintContext sheet{painter, geometry, viewport.scale(), seen.within(geometry.cells())};
        if (sheet.visible.empty()) {
            continue;
        }
        painter.save();
        painter.translate(
            qt(viewport.pixelOf({static_cast<double>(corner.x), static_cast<double>(corner.y)})));
        painter.scale(viewport.scale(), viewport.scale());
        painter.setOpacity(corner == Cell{} ? 1 : 0.4);
        paint(sheet, corner == Cell{});
        painter.restore();
    }
}

} // namespace

WorldPainter::WorldPainter(const EditorModel& model) : model_(model) {
    for (const auto signal :
         {&EditorModel::toolChanged, &EditorModel::drawingChanged, &EditorModel::highlightChanged}) {
        connect(&model, signal, this, &WorldPainter::forget);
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
    QImage image = imageOf(model_.map().terrain, model_.showsTerritory() ? model_.wash() : Grid<Colour>());
    if (const Drawing* drawing = model_.drawing()) {
        for (const Cell cell : geometry.cells()) {
            tint(image, cell, drawing->tints[cell]);
        }
    } else {
        tintFindings(image, geometry, model_.baked().findings());
    }
    tintPatch(image, workspace.plan().patch, mapColours().accent);
    tintPatch(image, model_.highlight().preview, kBluishGreen);
    const std::optional<Piece>& selection = workspace.shownMarks().selection;
    return {image, outlineOf(geometry, workspace.plan().footprint),
            selection ? outlineOf(geometry, selection->cells()) : QList<QLineF>{},
            outlineOf(geometry, model_.highlight().cells),
            outlineOf(geometry, cellsOf(model_.highlight().preview))};
}

void WorldPainter::paintOutlines(QPainter& painter) const {
    const MapColours colours = mapColours();
    const auto outline = [&](const QList<QLineF>& lines, Colour colour, double pixels) {
        // Wide pens are far slower, and many lines are legible without.
        constexpr int kMostWideLines = 1500;
        painter.setPen(finePen(colour, lines.size() > kMostWideLines ? 1 : pixels));
        painter.drawLines(lines);
    };
    outline(layers_->highlight, colours.ink, 2);
    outline(layers_->preview, Colour::hex(0x2BE0A0), 2);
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
    painter.setPen(finePen(kOrange, width));
    painter.drawLines(linesAlong(geometry, reading_->driven));
    painter.setPen(finePen(kBlue.toward(kSkyBlue, 50), width * 0.4));
    painter.drawLines(linesAlong(geometry, reading_->shortest));
    const double radius = std::max(0.45, 5.5 / scale);
    painter.setPen(finePen(mapColours().ink, 2));
    painter.setBrush(qt(mapColours().floor));
    painter.drawEllipse(middleOf(probed_->from), radius, radius);
    painter.setBrush(qt(kOrange));
    painter.drawEllipse(middleOf(probed_->to), radius, radius);
}

void WorldPainter::keepFixturesCurrent(const Viewport& viewport) {
    Entities entities = model_.map().entities;
    if (model_.workspace().isDragging()) {
        // A hover shows only cells; a drag shows entities where they would be dropped.
        for (const EntityChange& change : model_.workspace().plan().patch.entities) {
            entities.set(change.id, change.after);
        }
    }
    const Fixed now{model_.map().geometry(), entities, qt(viewport.pixelOf({})), viewport.scale(),
                    showsCells};
    if (std::exchange(fixed_, now) == now) {
        return;
    }
    fixtures_.fill(Qt::transparent);
    QPainter painter(&fixtures_);
    forEachSheet(painter, now.geometry, viewport, [&](const PaintContext& sheet, bool /*isTrue*/) {
        paintGrid(sheet, showsCells);
        painter.setRenderHint(QPainter::Antialiasing);
        paintPlacements(sheet, entities);
    });
}

void WorldPainter::paint(QPainter& painter, const Viewport& viewport) {
    if (!layers_) {
        layers_ = makeLayers();
    }
    const double ratio = painter.device()->devicePixelRatio();
    if (const QSize size(qCeil(viewport.size().width * ratio), qCeil(viewport.size().height * ratio));
        size != magnified_.size() || ratio != magnified_.devicePixelRatio()) {
        magnified_ = QImage(size, QImage::Format_RGB32);
        fixtures_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        magnified_.setDevicePixelRatio(ratio);
        fixtures_.setDevicePixelRatio(ratio);
        fixed_.reset();
    }
    const Geometry& geometry = model_.map().geometry();
    magnify(layers_->cells, geometry.wraps, viewport, magnified_);
    keepFixturesCurrent(viewport);
    painter.drawImage(0, 0, magnified_);
    painter.drawImage(0, 0, fixtures_);
    forEachSheet(painter, geometry, viewport, [&](const PaintContext& sheet, bool isTrue) {
        paintOutlines(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        if (const Drawing* drawing = model_.drawing()) {
            paintDrawing(sheet, *drawing);
        }
        paintProbe(painter, viewport.scale());
        if (const Game& game = model_.playtest().game(); showsBodies && game.now() > 0 && isTrue) {
            paintRoutes(sheet, game);
            paintBodies(sheet, game);
        }
        ringSmallErrors(sheet, model_.baked().findings());
    });
}

} // namespace mapkiln
