#include "editor/ui/playtest/screen_widget.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/dungeon_marks.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/playtest/flat_bodies.h"

namespace mapkiln {

ScreenWidget::ScreenWidget(const EditorModel& model, const PlayView& view) : model_(model), view_(view) {
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 104);
}

void ScreenWidget::showFrame(QList<HudImage> hudImages, std::vector<Cell> marked) {
    hudImages_ = std::move(hudImages);
    marked_ = std::move(marked);
    update();
}

QRectF ScreenWidget::screenRect() const {
    // The badge goes above, and the picker below or beside, whichever leaves the screen larger.
    const Size size = model_.map().geometry().screenSize;
    const int picker = std::clamp(width() / 5, 72, 240) + 12;
    const auto within = [&](const QRect& room) {
        return fitTransform(size, room).mapRect(rectOf({{0, 0}, size}));
    };
    const QRectF above = within(rect().adjusted(4, 30, -4, -picker * 3 / 4 - 2));
    const QRectF between = within(rect().adjusted(78, 30, -picker, -4));
    return above.width() > between.width() ? above : between;
}

QTransform ScreenWidget::placing() const {
    const Point corner = view_.screen.corner(model_.map().geometry());
    return fitTransform(model_.map().geometry().screenSize, screenRect()).translate(-corner.x, -corner.y);
}

std::optional<Point> ScreenWidget::pointAt(QPointF pixel) const {
    const QPointF at = placing().inverted().map(pixel);
    return screenRect().contains(pixel) ? std::optional(Point{at.x(), at.y(), 0}) : std::nullopt;
}

void ScreenWidget::paintEvent(QPaintEvent* /*event*/) {
    const Game& game = model_.playtest().game();
    const Geometry& geometry = game.world().geometry();
    QPainter painter(this);
    painter.fillRect(rect(), qt(mapColours().backdrop));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(130, 9, -8, 0), Qt::AlignRight,
                     fontMetrics().elidedText(note_, Qt::ElideRight, width() - 138));

    const CellRect sheet = model_.walkersSheet();
    const QImage art = model_.tileArt(sheet).image;
    const Grid<Colour> tints = model_.floorTint();
    const CellRect shown =
        CellRect{cellOf(positionOf(view_.screen.corner(geometry))), geometry.screenSize}.inset(-2);
    for (const Cell copy : copiesInView(geometry, shown)) {
        painter.save();
        painter.setClipRect(screenRect());
        painter.setTransform(placing().translate(copy.x, copy.y));
        const PaintContext context{painter, geometry, placing().m11(),
                                   CellRect{Cell{} + (shown.origin - copy), shown.size}.within(sheet)};
        painter.setClipRect(rectOf(sheet), Qt::IntersectClip);
        painter.drawImage(rectOf(context.visible), imageOf(game.world().terrain(), tints, context.visible));
        if (art.isNull()) {
            paintGrid(context, true);
            paintFences(context, exposedFences(game.world().terrain(), context.visible));
        } else {
            painter.drawImage(rectOf(sheet), art);
        }
        painter.setPen(cosmeticPen(mapColours().ink, 1));
        painter.drawLines(outlineOf(geometry, marked_));
        painter.setRenderHint(QPainter::Antialiasing);
        Entities nests;
        assignNests(nests, game.world().setup.nests);
        paintStartsAndNests(context, nests);
        paintDungeon(context, model_.map().entities, [&](int index) {
            const std::optional<Walker>& walker = game.walker();
            return walker && walker->player && index < walker->player->rules().count() &&
                   walker->player->isOutOfTheWay(index);
        });
        paintRoutes(context, game);
        paintBodies(context, game, view_.settings.interpolates ? model_.playtest().motion() : Motion{});
        painter.restore();
    }
    for (const HudImage& hudImage : hudImages_) {
        painter.drawImage(hudImage.corner, hudImage.image);
    }
}

} // namespace mapkiln
