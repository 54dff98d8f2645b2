#include "editor/ui/canvas/minimap.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/map_marks.h"
#include "editor/ui/look/icons.h"
#include "editor/ui/look/theme.h"

#include <QMouseEvent>

#include <utility>

namespace mapkiln {

Minimap::Minimap(EditorModel& model) : model_(model) {
    setObjectName("minimap");
    setMinimumSize(120, 100);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click or drag to move the view"));
    connect(&model, &EditorModel::mapReplaced, this, &Minimap::startAfresh);
    connect(&model, &EditorModel::mapChanged, this, &Minimap::followModel);
    connect(&model, &EditorModel::played, this, [this, was = false]() mutable {
        if (std::exchange(was, model_.showsTerritory()) || was) {
            followModel();
        }
    });
    connect(&model, &EditorModel::viewChanged, this, [this](CellRect cells) {
        visibleCells_ = cells;
        update();
    });
}

QTransform Minimap::cellsToPixels() const {
    return fitTransform(model_.map().geometry().worldSize(), rect().adjusted(5, 5, -5, -5));
}

QRectF Minimap::badgeRect(Screen screen) const {
    const Geometry& geometry = model_.map().geometry();
    const QTransform place = cellsToPixels();
    const int side = std::clamp(static_cast<int>(geometry.screenSize.height * place.m11()), 7, 16);
    QRectF badge(0, 0, side, side);
    badge.moveCenter(place.map(rectOf(geometry.cellsOf(screen)).center()));
    return badge;
}

Grid<Colour> Minimap::floorTint() const {
    return model_.showsTerritory() ? model_.floorTint() : Grid<Colour>();
}

Minimap::Badges Minimap::listBadges() const {
    Badges badges;
    const Geometry& geometry = model_.map().geometry();
    std::vector<bool> isBadged(geometry.screenCount.area());
    // Errors come first in the list, so a screen keeps its worst.
    for (const Finding* finding : model_.problems().marked()) {
        CellRect last;
        for (const Cell cell : finding->accepted ? std::span<const Cell>{} : finding->cells) {
            if (last.contains(cell)) {
                continue;
            }
            const Screen screen = geometry.screenOf(cell);
            last = geometry.cellsOf(screen);
            if (!isBadged[geometry.number(screen)]) {
                isBadged[geometry.number(screen)] = true;
                badges.emplace(screen, finding->severity);
            }
        }
    }
    return badges;
}

void Minimap::startAfresh() {
    contents_.reset();
    update();
}

void Minimap::followModel() {
    if (!contents_ || !isVisible()) {
        startAfresh();
        return;
    }
    // Smooth scaling blends a cell into its neighbours.
    const auto updateAround = [this](const QRectF& pixels) {
        update(pixels.toAlignedRect() + (QMargins() + 2));
    };
    for (const CellRect& cells : contents_->cells.update(model_.map().terrain, floorTint())) {
        updateAround(cellsToPixels().mapRect(rectOf(cells)));
    }
    const Badges before = std::exchange(contents_->badges, listBadges());
    std::vector<std::pair<Screen, Severity>> badges;
    std::set_symmetric_difference(before.begin(), before.end(), contents_->badges.begin(),
                                  contents_->badges.end(), std::back_inserter(badges));
    for (const auto& [screen, severity] : badges) {
        updateAround(badgeRect(screen));
    }
}

void Minimap::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        startAfresh();
    }
}

void Minimap::paintEvent(QPaintEvent* event) {
    if (!contents_) {
        contents_ = {{model_.map().terrain, floorTint()}, listBadges()};
    }
    const Geometry& geometry = model_.map().geometry();
    const QTransform place = cellsToPixels();
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.m11() < 2);
    painter.drawImage(place.mapRect(rectOf(geometry.cells())), contents_->cells.image());
    for (const Severity severity : {Severity::Warning, Severity::Error}) {
        QPixmap badge;
        for (const auto& [screen, worst] : contents_->badges) {
            if (const QRectF box = badgeRect(screen);
                worst == severity && event->region().intersects(box.toAlignedRect())) {
                if (badge.isNull()) {
                    badge = icon(qt(toString(severity))).pixmap(box.size().toSize(), devicePixelRatio());
                }
                painter.drawPixmap(box.topLeft(), badge);
            }
        }
    }
    if (const QRectF frame = place.mapRect(rectOf(visibleCells_.within(geometry.cells())));
        !(frame - (QMarginsF() + 2)).contains(event->rect())) {
        painter.setPen(cosmeticPen(mapColours().accent, 2));
        painter.drawRect(frame);
    }
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = cellsToPixels().inverted().map(event->position());
    emit model_.centreRequested({at.x(), at.y()});
}

} // namespace mapkiln
