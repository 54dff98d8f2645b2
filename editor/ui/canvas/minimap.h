#pragma once

#include "editor/ui/editor_model.h"

#include <QWidget>

#include <map>

namespace mapkiln {

/// An overview of the sheet that is shown, with the canvas's view and a dot in the corner of each screen that
/// has findings.
class Minimap final : public QWidget {
public:
    explicit Minimap(EditorModel& model);

    QSize sizeHint() const override { return {190, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    using Badges = std::map<Screen, Severity>;

    Badges listBadges() const;
    QTransform cellsToPixels() const;
    QRectF badgeRect(Screen screen) const;

    EditorModel& model_;
    CellRect visibleCells_;
};

} // namespace mapkiln
