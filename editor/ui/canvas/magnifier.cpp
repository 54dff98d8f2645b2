#include "editor/ui/canvas/magnifier.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/look/theme.h"

#include <cmath>

namespace mapkiln {

void magnify(const QImage& cells, bool wraps, const Viewport& viewport, const QRect& area, QImage& picture) {
    const Colour dimming = mapColours().backdrop.withAlpha(wraps ? 165 : 255);
    const auto cellAt = [&, ratio = picture.devicePixelRatio()](int x, int y) {
        const Point point = viewport.pointAt({(x + 0.5) / ratio, (y + 0.5) / ratio});
        return Cell{static_cast<int>(std::floor(point.x)) - cells.offset().x(),
                    static_cast<int>(std::floor(point.y)) - cells.offset().y()};
    };
    struct Column {
        int raw;
        int inWorld;
        int pixels;
    };
    std::vector<Column> columns;
    for (int x = area.left(); x <= area.right(); ++x) {
        if (const int raw = cellAt(x, 0).x; columns.empty() || columns.back().raw != raw) {
            columns.push_back({raw, floorMod(raw, cells.width()), 0});
        }
        ++columns.back().pixels;
    }
    for (int y = area.top(); y <= area.bottom(); ++y) {
        auto* out = reinterpret_cast<QRgb*>(picture.scanLine(y)) + area.left();
        const int raw = cellAt(0, y).y;
        if (y > area.top() && raw == cellAt(0, y - 1).y) {
            std::copy_n(out - picture.width(), area.width(), out);
            continue;
        }
        const int inWorld = floorMod(raw, cells.height());
        const auto* row = reinterpret_cast<const QRgb*>(cells.constScanLine(inWorld));
        for (const Column& column : columns) {
            const QRgb own = row[column.inWorld];
            const bool isBeyond = raw != inWorld || column.raw != column.inWorld;
            out = std::fill_n(out, column.pixels, isBeyond ? rgbOf(Colour::hex(own).under(dimming)) : own);
        }
    }
}

} // namespace mapkiln
