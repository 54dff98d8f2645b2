#pragma once

#include "editor/ui/canvas/canvas.h"

namespace mapkiln {

/// The whole world in small, with the canvas's view and a badge on each screen that has findings.
class Minimap final : public QWidget {
public:
    Minimap(const EditorModel& model, Canvas& canvas);

    QSize sizeHint() const override { return {190, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTransform cellsToPixels() const;

    const EditorModel& model_;
    Canvas& canvas_;
};

} // namespace mapkiln
