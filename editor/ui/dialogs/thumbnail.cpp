#include "editor/ui/dialogs/thumbnail.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/map_marks.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/qt_values.h"

namespace mapkiln {

void Thumbnail::showMap(const Map& map) {
    map_ = map;
    update();
}

void Thumbnail::showMessage(const QString& message) {
    map_.reset();
    message_ = message;
    update();
}

void Thumbnail::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), qt(mapColours().backdrop));
    if (!map_) {
        painter.drawText(rect().adjusted(16, 16, -16, -16), Qt::AlignCenter | Qt::TextWordWrap, message_);
        return;
    }
    const Geometry& geometry = map_->geometry();
    painter.setTransform(fitTransform(geometry.worldSize(), rect().adjusted(6, 6, -6, -6)));
    const PaintContext context{painter, geometry, painter.transform().m11(), geometry.cells()};
    painter.setRenderHint(QPainter::SmoothPixmapTransform, context.scale < 2);
    painter.drawImage(0, 0, imageOf(map_->terrain));
    paintGrid(context, false);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStartsAndNests(context, map_->entities);
}

} // namespace mapkiln
