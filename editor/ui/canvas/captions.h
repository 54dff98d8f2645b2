#pragma once

#include "bake/overlays/overlay.h"
#include "editor/core/workspace.h"

#include <QPainter>
#include <QWidget>

namespace mapkiln {

// Boxes of text that float over the canvas, in the painter's own pixels.

enum class Corner { TopLeft, BottomLeft };

/// An entry with a transparent colour is a line of text alone.
void paintLegend(QPainter& painter, const QRect& view, Corner corner,
                 const std::vector<Drawing::LegendEntry>& entries);
/// What the tool has to say, and what it would cost in edge points. It may be empty.
QString toolNote(const Workspace& workspace);

/// That note, placed by the pointer. It moves far more often than it changes, so it is kept as a picture.
class PointerNote {
public:
    /// With no pointer there is no note.
    void follow(const Workspace& workspace, const QWidget& view, std::optional<QPoint> pointer);
    /// Empty if there is no note.
    const QRect& box() const { return box_; }
    void paint(QPainter& painter);

private:
    QString text_;
    bool isError_ = false;
    QRect box_;
    /// Null until it is next painted.
    QPixmap picture_;
    qint64 palette_ = 0;
};

std::vector<Drawing::LegendEntry> legendOf(const ProbeReading& reading);

} // namespace mapkiln
