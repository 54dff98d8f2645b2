#include "editor/ui/canvas/design_marks.h"

#include "bake/base/cell_search.h"
#include "bake/base/cell_sort.h"
#include "bake/map/copies.h"
#include "bake/map/districts.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/qt_values.h"

namespace mapkiln {

namespace {

/// Of the runs that have room for a name, takes the nearest to a row a little above the middle, since a start
/// or a door is apt to be in the middle. The cells are in reading order.
CellRect labelPlaceAmong(std::span<const Cell> cells) {
    constexpr int kWideEnough = 14;
    const int row = cells[cells.size() / 4].y;
    const auto merit = [&](const CellRect& run) {
        return std::tuple(std::min(run.size.width, kWideEnough), -std::abs(run.origin.y - row),
                          run.size.width);
    };
    CellRect best;
    CellRect run;
    for (const Cell cell : cells) {
        run = !run.empty() && cell == run.last() + Offset{1, 0} ? CellRect::spanning(run.origin, cell)
                                                                : CellRect::around(cell, 0);
        best = merit(run) > merit(best) ? run : best;
    }
    return best;
}

/// One place in each connected piece of a district.
std::vector<CellRect> labelPlacesOf(const Map& map, std::span<const Cell> cells, Grid<std::uint8_t>& isSeen) {
    const auto step = [&](Cell from, Compass side) {
        const Cell onto = from + stepToward(side);
        return isSeen.cells().contains(onto) && map.districts[onto] == map.districts[from]
                   ? std::optional(onto)
                   : std::nullopt;
    };
    const auto enter = [&](Cell /*from*/, Cell onto) { return std::exchange(isSeen[onto], 1) == 0; };
    std::vector<CellRect> places;
    CellSearch search;
    for (const Cell cell : cells) {
        if (enter(cell, cell)) {
            std::vector<Cell> piece = search.run(cell, step, enter);
            sortAndDeduplicate(piece);
            places.push_back(labelPlaceAmong(piece));
        }
    }
    return places;
}

/// Names every piece that has room, unless the same name shows nearby.
void paintNames(const PaintContext& context, const DistrictShape& district) {
    constexpr int kLeastPixels = 40;
    constexpr int kPixelsBetweenNames = 400;
    std::vector<QPointF> named;
    for (const CellRect& place : district.labels) {
        const QPointF centre = rectOf(place).center();
        const int room = static_cast<int>(place.size.width * context.scale);
        if (room >= kLeastPixels && std::ranges::none_of(named, [&](QPointF other) {
                return QLineF(other, centre).length() * context.scale < kPixelsBetweenNames;
            })) {
            named.push_back(centre);
            paintText(context, centre,
                      context.painter.fontMetrics().elidedText(district.name, Qt::ElideRight,
                                                               room + kLeastPixels / 2),
                      district.colour.toward(mapColours().ink, 45), mapColours().backdrop.withAlpha(205));
        }
    }
}

void paintDistricts(const PaintContext& context, const DesignMarks& marks) {
    for (const DistrictShape& district : marks.districts) {
        context.painter.setPen(cosmeticPen(district.colour.withAlpha(200), 1));
        context.painter.drawLines(district.outline);
    }
    for (const DistrictShape& district : marks.districts) {
        paintNames(context, district);
    }
}

void paintAxes(const PaintContext& context, const DesignMarks& marks) {
    const QRectF space = rectOf(marks.space);
    const QPointF centre = space.center();
    context.painter.setPen(
        cosmeticPen(Colour::hex(0xFF6BD6).toward(mapColours().ink, 15).withAlpha(210), 1, Qt::DashLine));
    context.painter.setBrush(Qt::NoBrush);
    for (const Flip flip : infoOf(marks.symmetry).flips) {
        if (flip == Flip::Across) {
            context.painter.drawLine(QLineF(centre.x(), space.top(), centre.x(), space.bottom()));
        } else if (flip == Flip::Down) {
            context.painter.drawLine(QLineF(space.left(), centre.y(), space.right(), centre.y()));
        } else if (marks.symmetry == Symmetry::HalfTurn) {
            context.painter.drawEllipse(centre, 14 / context.scale, 14 / context.scale);
        }
    }
}

void paintLinkedScreens(const PaintContext& context, const DesignMarks& marks) {
    constexpr Colour kLinkColour = Colour::hex(0xB69CFF);
    constexpr std::array kFlipSigns{"", " ↔", " ↕", " ↔↕"};
    for (int number = 1; const ScreenGroup& group : marks.linkedScreens) {
        for (const auto& [screen, flip] : group) {
            const QRectF inside = rectOf(context.geometry.cellsOf(screen).inset(1));
            context.painter.setPen(cosmeticPen(kLinkColour, 1, Qt::DashLine));
            context.painter.setBrush(Qt::NoBrush);
            context.painter.drawRect(inside);
            if (inside.width() * context.scale >= 60) {
                paintText(context, {inside.center().x(), inside.bottom()},
                          QObject::tr("Link %1").arg(number) + kFlipSigns[static_cast<std::size_t>(flip)],
                          Colour::hex(0x14171C), kLinkColour);
            }
        }
        ++number;
    }
}

} // namespace

const std::vector<DistrictShape>& DistrictShapes::of(const Map& map) {
    if (cells_ == map.districts && districts_ == map.settings.design.districts) {
        return shapes_;
    }
    cells_ = map.districts;
    districts_ = map.settings.design.districts;
    shapes_.clear();
    Grid<std::uint8_t> isSeen(map.geometry().worldSize());
    for (const auto& [id, cells] : cellsOfDistricts(map)) {
        if (!cells.empty()) {
            const District& district = districts_.at(id);
            shapes_.push_back({qt(district.name), district.colour, outlineOf(map.geometry(), cells),
                               labelPlacesOf(map, cells, isSeen)});
        }
    }
    return shapes_;
}

DesignMarks DesignMarks::of(const Map& map, std::vector<DistrictShape> districts) {
    const Design& design = map.settings.design;
    return {std::move(districts), design.symmetry, Copies(map).space(),
            canLinkScreens(map) ? design.linkedScreens : std::vector<ScreenGroup>{}};
}

void paintDesign(const PaintContext& context, const DesignMarks& marks) {
    paintAxes(context, marks);
    paintLinkedScreens(context, marks);
    paintDistricts(context, marks);
}

void paintReference(const PaintContext& context, const PlacedPicture& picture, const QImage& walls) {
    QPainter& painter = context.painter;
    const QRectF world = rectOf(cellsIn(walls));
    const double opacity = painter.opacity();
    painter.setClipRect(world, Qt::IntersectClip);
    painter.setOpacity(opacity * picture.place.opacity / 100);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        QRectF(QPointF(picture.place.x, picture.place.y), QSizeF(picture.image.size()) / picture.place.scale),
        picture.image);
    painter.setOpacity(opacity);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(world, walls);
}

} // namespace mapkiln
