#pragma once

#include "editor/core/level_problems.h"
#include "editor/core/viewport.h"
#include "editor/core/warp_graph.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/jobs/background_job.h"

#include <QWidget>

namespace mapkiln {

/// The world's levels as a graph of their warps. A click opens a level.
class Overview final : public QWidget {
public:
    explicit Overview(EditorModel& model);

    /// Nothing until the graph has been laid out.
    std::optional<QPointF> pixelOfLevel(std::size_t level) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { followMap(); }
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followMap();
    void takeLayout(std::vector<Point> points);
    std::optional<std::size_t> levelNear(QPointF pixel) const;
    void paintEdges(QPainter& painter) const;
    void paintLevels(QPainter& painter) const;
    void paintNames(QPainter& painter) const;

    EditorModel& model_;
    Packing packing_;
    WarpGraph graph_;
    std::vector<LevelProblems> problems_;
    /// In the viewport's cells. Empty until the graph has been laid out.
    std::vector<Point> points_;
    Viewport viewport_;
    std::optional<std::size_t> pointed_;
    QPointF pressedAt_;
    QPointF draggedTo_;
    BackgroundJob layoutJob_{[this](const QString& cause) {
        emit model_.said(tr("The overview cannot be drawn: %1").arg(cause));
    }};
};

} // namespace mapkiln
