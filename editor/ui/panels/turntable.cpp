#include "editor/ui/panels/turntable.h"

#include "bake/art/raster.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/qt_values.h"

#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace mapkiln {

namespace {

double drawnHeightOf(const MeshSlot& slot, const MeshLibrary& library) {
    if (const std::optional<TownMeshId> id = slot.idIn(library.town)) {
        return library.town.halfHeightOf(*id) / 128.0;
    }
    return slot.is(BodyMesh::Tree) ? 2 : 1;
}

/// Returns the view of a box scaled to `height`, with `margin` around it.
View viewOf(int bearing, double height, double margin) {
    const View view = View::from(bearing, 30);
    const Vector stretch = Vector{1, 1, height} * (1 / std::max(margin, 0.45 + 0.55 * height));
    return {times(view.right, stretch), times(view.down, stretch), times(view.toEye, stretch)};
}

QImage shaded(const Mesh& mesh, const View& view, int side) {
    const Vector toLight = unit(view.toEye * 2 - view.right + Vector{0, 0, 1});
    const Grid<Hit> hits = project(mesh, view, side);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (const Cell pixel : hits.cells()) {
        if (const Vertex* face = hits[pixel].face) {
            const double light = 0.55 + 0.45 * std::max(dot(face->facing(), toLight), 0.0);
            image.setPixel(pixel.x, pixel.y, qt(colourOf(channelsOf(face->colour) * light)).rgb());
        }
    }
    return image;
}

} // namespace

Turntable::Turntable() {
    setObjectName("turntable");
    setFixedSize(132, 132);
    setToolTip(tr("The arrow points forward, which for the town is east. Drag to turn the view."));
    turning_.setSingleShot(true);
    turning_.setInterval(80);
    connect(&turning_, &QTimer::timeout, this, [this] {
        bearing_ += dragX_ ? 0 : 2;
        update();
    });
}

void Turntable::setMesh(const MeshSlot& slot, const MeshLibrary& library) {
    const Mesh* mesh = slot.meshIn(library);
    mesh_ = mesh != nullptr ? *mesh : Mesh{};
    height_ = drawnHeightOf(slot, library);
    sides_ = slot.role == MeshRole::Road ? std::optional(library.town.roadSides[slot.number]) : std::nullopt;
    update();
}

QIcon Turntable::iconOf(const MeshSlot& slot, const MeshLibrary& library) {
    const Mesh* mesh = slot.meshIn(library);
    return QPixmap::fromImage(
        shaded(mesh != nullptr ? *mesh : Mesh{}, viewOf(35, drawnHeightOf(slot, library), 0.85), 84));
}

void Turntable::paintEvent(QPaintEvent* /*event*/) {
    const View view = viewOf(bearing_, height_, 1.2);
    const auto onFloor = [&](double x, double y) {
        return QPointF(dot({x, y, -1}, view.right) + 1, dot({x, y, -1}, view.down) + 1) * (width() / 2.0);
    };
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), palette().button());
    painter.setPen(palette().color(QPalette::Disabled, QPalette::Text));
    painter.drawPolygon(QPolygonF{{onFloor(-1, -1), onFloor(1, -1), onFloor(1, 1), onFloor(-1, 1)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(qt(mapColours().accent));
    painter.drawPolygon(
        QPolygonF{{onFloor(1.05, -0.12), onFloor(1.4, -0.12), onFloor(1.4, -0.35), onFloor(1.9, 0),
                   onFloor(1.4, 0.35), onFloor(1.4, 0.12), onFloor(1.05, 0.12)}});
    painter.drawImage(rect(), shaded(mesh_, view, static_cast<int>(2 * width() * devicePixelRatio())));
    for (const Compass side : sides_ ? std::span<const Compass>(kCompassOrder) : std::span<const Compass>{}) {
        const Offset out = stepToward(side);
        painter.setPen(sides_->has(side) ? qt(kWarningColour) : palette().color(QPalette::PlaceholderText));
        painter.drawText(
            QRectF(onFloor(1.5 * out.dx, 1.5 * out.dy - 0.6 * std::max(out.dx, 0)) - QPointF(10, 10),
                   QSizeF(20, 20)),
            Qt::AlignCenter, qt(toString(side)).left(1).toUpper());
    }
    // Each paint schedules the next, so a hidden turntable does no work.
    if (!dragX_) {
        turning_.start();
    }
}

void Turntable::mousePressEvent(QMouseEvent* event) {
    dragX_ = event->pos().x();
}

void Turntable::mouseMoveEvent(QMouseEvent* event) {
    if (dragX_) {
        bearing_ += 2 * (event->pos().x() - std::exchange(*dragX_, event->pos().x()));
        update();
    }
}

} // namespace mapkiln
