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

/// The tool's note, placed by the pointer.
struct PointerNote {
    QString text;
    bool isError = false;
    /// Empty if there is no note.
    QRect box;

    static PointerNote at(QPoint pointer, const Workspace& workspace, const QWidget& view);
    void paint(QPainter& painter) const;
};

std::vector<Drawing::LegendEntry> legendOf(const ProbeReading& reading);

} // namespace mapkiln
