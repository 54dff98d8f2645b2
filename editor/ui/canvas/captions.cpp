#include "editor/ui/canvas/captions.h"

#include "bake/base/wording.h"
#include "bake/overlays/palette.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/qt_values.h"

#include <QApplication>
#include <QPalette>

namespace mapkiln {

namespace {

constexpr int kPadding = 7;

void paintBackground(QPainter& painter, const QRectF& box) {
    QColor background = QApplication::palette().toolTipBase().color();
    background.setAlpha(235);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 136, 148, 110));
    painter.setBrush(background);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(QApplication::palette().toolTipText().color());
}

} // namespace

void paintLegend(QPainter& painter, const QRect& view, Corner corner,
                 const std::vector<Drawing::LegendEntry>& entries) {
    const int row = painter.fontMetrics().height() + 3;
    const auto indentOf = [&](const Drawing::LegendEntry& entry) { return entry.colour.alpha > 0 ? row : 0; };
    int width = 0;
    for (const Drawing::LegendEntry& entry : entries) {
        width = std::max(width, indentOf(entry) + painter.fontMetrics().horizontalAdvance(qt(entry.meaning)));
    }
    QRect box(view.topLeft() + QPoint(10, 10),
              QSize(width + 2 * kPadding + 2, row * static_cast<int>(entries.size()) + 2 * kPadding));
    if (corner == Corner::BottomLeft) {
        box.moveBottom(view.bottom() - 10);
    }
    paintBackground(painter, box);
    QRect line(box.topLeft() + QPoint(kPadding, kPadding), QSize(width + 2, row));
    for (const Drawing::LegendEntry& entry : entries) {
        painter.fillRect(QRect(line.topLeft(), QSize(row, row)).adjusted(1, 3, -5, -3), qt(entry.colour));
        painter.drawText(line.adjusted(indentOf(entry), 0, 0, 0), Qt::AlignVCenter, qt(entry.meaning));
        line.translate(0, row);
    }
}

PointerNote PointerNote::at(QPoint pointer, const Workspace& workspace, const QWidget& view) {
    const QString note = toolNote(workspace);
    if (note.isEmpty()) {
        return {};
    }
    const std::optional<EdgePointCost> cost = workspace.cost();
    const QSize size = view.fontMetrics().size(0, note) + QSize(2 * kPadding, 6);
    const QPoint corner(std::min(pointer.x() + 18, view.rect().right() - size.width()),
                        std::min(pointer.y() + 18, view.rect().bottom() - size.height()));
    return {note, cost && cost->total > cost->cap, {corner, size}};
}

void PointerNote::paint(QPainter& painter) const {
    if (!box.isEmpty()) {
        paintBackground(painter, box);
        painter.setPen(isError ? qt(kErrorColour) : QApplication::palette().toolTipText().color());
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

QString toolNote(const Workspace& workspace) {
    const std::optional<EdgePointCost> cost = workspace.cost();
    return qt(workspace.plan().note + "\n" + (cost ? toString(*cost) : "")).trimmed();
}

std::vector<Drawing::LegendEntry> legendOf(const ProbeReading& reading) {
    if (reading.driven.empty()) {
        return {{kOrange, "No route: " + reading.whyNone}};
    }
    return {
        {kOrange, "The game's route: " + counted(reading.driven.size() - 1, "step")},
        {kBlue.toward(kSkyBlue, 50), "The shortest route: " + counted(reading.shortest.size() - 1, "step")}};
}

} // namespace mapkiln
