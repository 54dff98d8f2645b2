#pragma once

#include "bake/map/map.h"
#include "editor/core/viewport.h"

#include <QPainter>

namespace mapkiln {

/// Paints short texts in pixels, and leaves out any that would overlap an earlier one.
class LabelPainter {
public:
    /// Labels are kept `spacing` pixels apart, and inside `view`.
    LabelPainter(QPainter& painter, const QRect& view, int spacing = 0)
        : painter_(painter), view_(view), spacing_(spacing) {}

    void paintAbove(QPointF point, const QString& text);

private:
    QPainter& painter_;
    QRect view_;
    int spacing_;
    std::vector<QRectF> taken_;
};

/// The names of the levels that are shown, and of those that their warps lead to.
struct LevelMarks {
    struct Label {
        CellRect area;
        QString text;

        bool operator==(const Label&) const = default;
    };

    std::vector<Label> levels;
    std::vector<Label> exits;
    /// The levels that warps lead to which have no cell of their own.
    QStringList fromAnywhere;
    /// The ends of warps from other sheets.
    std::vector<Cell> arrivals;

    static LevelMarks of(const Map& map, const CellRect& shown);
    bool operator==(const LevelMarks&) const = default;
};

/// The painter's unit is a pixel.
void paintLevelMarks(QPainter& painter, const Viewport& viewport, const LevelMarks& marks);

} // namespace mapkiln
