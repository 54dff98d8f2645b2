#include "editor/ui/canvas/cell_shapes.h"

#include "bake/base/cell_sort.h"
#include "editor/ui/look/theme.h"

#include <utility>

namespace mapkiln {

namespace {

QRgb& pixelAt(QImage& image, Cell cell) {
    return reinterpret_cast<QRgb*>(image.scanLine(cell.y))[cell.x];
}

std::span<const QRgb> pixelRow(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

void addChangesInRow(std::span<const QRgb> was, std::span<const QRgb> is, int y,
                     std::vector<CellRect>& areas) {
    if (std::equal(was.begin(), was.end(), is.begin())) {
        return;
    }
    const Cell west{static_cast<int>(std::mismatch(is.begin(), is.end(), was.begin()).first - is.begin()), y};
    const Cell east{
        static_cast<int>(is.rend() - std::mismatch(is.rbegin(), is.rend(), was.rbegin()).first) - 1, y};
    if (!areas.empty() && areas.back().last().y == y - 1) {
        areas.back() = boundsOf(std::array{areas.back().origin, areas.back().last(), west, east});
    } else {
        areas.push_back(CellRect::spanning(west, east));
    }
}

} // namespace

QImage imageOf(const Terrain& terrain, const Grid<Colour>& tints) {
    return imageOf(terrain, tints, terrain.geometry().cells());
}

QImage imageOf(const Terrain& terrain, const Grid<Colour>& tints, const CellRect& cells) {
    const MapColours colours = mapColours();
    QImage image(cells.size.width, cells.size.height, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        colourTiles(terrain.tiles().row(cells.origin.y + y).subspan(cells.origin.x, cells.size.width),
                    rgbOf(colours.floor), rgbOf(colours.wall), &pixelAt(image, {0, y}));
    }
    image.setOffset({cells.origin.x, cells.origin.y});
    for (const Cell cell : cells.within(tints.cells())) {
        tint(image, cell, tints[cell]);
    }
    return image;
}

void tint(QImage& image, Cell cell, Colour colour) {
    if (colour.alpha > 0 && cellsIn(image).contains(cell)) {
        QRgb& pixel = pixelAt(image, Cell{} + (cell - cellsIn(image).origin));
        pixel = rgbOf(Colour::hex(pixel).under(colour));
    }
}

void tint(QImage& image, std::span<const Cell> cells, Colour colour) {
    QRgb* pixels = &pixelAt(image, {0, 0});
    const CellRect area = cellsIn(image);
    // Most cells have the colour of the one before. No pixel is 0, which is transparent.
    QRgb before = 0;
    QRgb after = 0;
    for (const Cell cell : cells) {
        if (!area.contains(cell)) {
            continue;
        }
        QRgb& pixel = pixels[(cell.y - area.origin.y) * area.size.width + cell.x - area.origin.x];
        if (std::exchange(before, pixel) != pixel) {
            after = rgbOf(Colour::hex(pixel).under(colour));
        }
        pixel = after;
    }
}

std::vector<Cell> cellsShownFor(const Patch& patch) {
    std::vector<Cell> cells;
    for (const CellChange& change : patch.walls()) {
        cells.push_back(change.cell);
    }
    for (const EntityChange& change : patch.entities) {
        for (const std::optional<Entity>& entity : {change.before, change.after}) {
            if (entity) {
                cells.insert(cells.end(), entity->cells.begin(), entity->cells.end());
            }
        }
    }
    sortAndDeduplicate(cells);
    return cells;
}

std::vector<CellRect> changedAreas(const QImage& before, const QImage& after) {
    std::vector<CellRect> areas;
    for (int y = 0; y < after.height(); ++y) {
        addChangesInRow(pixelRow(before, y), pixelRow(after, y), y, areas);
    }
    for (CellRect& area : areas) {
        area.origin = cellsIn(after).origin + (area.origin - Cell{});
    }
    return areas;
}

QList<QLineF> outlineOf(const Geometry& geometry, std::span<const Cell> rawCells) {
    std::vector<Cell> cells;
    for (const Cell raw : rawCells) {
        if (const std::optional<Cell> cell = geometry.locate(raw)) {
            cells.push_back(*cell);
        }
    }
    const CellRect bounds = cells.empty() ? CellRect{} : boundsOf(cells);
    Grid<std::uint8_t> marks(bounds.size);
    const auto markOf = [&](Cell cell) -> std::uint8_t& { return marks[Cell{} + (cell - bounds.origin)]; };
    std::erase_if(cells, [&](Cell cell) { return std::exchange(markOf(cell), 1) != 0; });
    QList<QLineF> edges;
    for (const Cell cell : cells) {
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> next = geometry.neighbour(cell, direction);
                !next || !bounds.contains(*next) || markOf(*next) == 0) {
                const Offset out = stepToward(direction);
                const QPointF middle = middleOf(cell) + QPointF(out.dx, out.dy) / 2;
                const QPointF along = QPointF(out.dy, out.dx) / 2;
                edges.append({middle - along, middle + along});
            }
        }
    }
    return edges;
}

QList<QLineF> linesAlong(const Geometry& geometry, std::span<const Cell> route) {
    QList<QLineF> lines;
    for (std::size_t step = 1; step < route.size(); ++step) {
        const Cell from = route[step - 1];
        const Cell to = route[step];
        const Offset offset = geometry.delta(from, to);
        if (from + offset == to) {
            lines.append({middleOf(from), middleOf(to)});
        } else {
            const QPointF half = QPointF(offset.dx, offset.dy) / 2;
            lines.append({middleOf(from), middleOf(from) + half});
            lines.append({middleOf(to) - half, middleOf(to)});
        }
    }
    return lines;
}

QTransform fitTransform(Size world, const QRectF& pixels) {
    const double scale = std::min(pixels.width() / world.width, pixels.height() / world.height);
    return QTransform::fromTranslate(pixels.center().x(), pixels.center().y())
        .scale(scale, scale)
        .translate(-world.width / 2.0, -world.height / 2.0);
}

QTransform fitTransform(const CellRect& cells, const QRectF& pixels) {
    return fitTransform(cells.size, pixels).translate(-cells.origin.x, -cells.origin.y);
}

std::vector<Cell> copiesInView(const Geometry& geometry, const CellRect& visible) {
    const Size world = geometry.worldSize();
    std::vector<Cell> corners;
    for (int y = floorDiv(visible.origin.y, world.height) * world.height; y <= visible.last().y;
         y += world.height) {
        for (int x = floorDiv(visible.origin.x, world.width) * world.width; x <= visible.last().x;
             x += world.width) {
            if (geometry.wraps && Cell{x, y} != Cell{}) {
                corners.push_back({x, y});
            }
        }
    }
    corners.emplace_back();
    return corners;
}

CellRect tightBoundsOf(const Geometry& geometry, const std::vector<Cell>& cells) {
    std::vector<Cell> together;
    together.reserve(cells.size());
    for (const Cell cell : cells) {
        together.push_back(cells.front() + geometry.delta(cells.front(), cell));
    }
    const CellRect plain = boundsOf(cells);
    const CellRect across = boundsOf(together);
    return 4 * across.size.area() < plain.size.area() ? across : plain;
}

} // namespace mapkiln
