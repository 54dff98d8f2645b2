#pragma once

#include "editor/ui/canvas/world_painter.h"

#include <QWidget>

namespace mapkiln {

/// The 2-D editing view. It turns mouse and keys into calls on the workspace and the viewport. When the
/// model changes it repaints only what looks different; `update()` repaints all of it.
class Canvas final : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(EditorModel& model);

    const Viewport& viewport() const { return viewport_; }
    void zoomBy(double factor);
    void showWholeWorld();
    void centreOn(Point point);
    void setShowsCells(bool shows);
    void setShowsBodies(bool shows);
    /// Moves and zooms to show the cells and some of their surroundings.
    void lookAt(CellRect cells);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    Pointer pointerWith(bool erases, Qt::KeyboardModifiers modifiers) const;
    void point(Qt::KeyboardModifiers modifiers);
    void followView();
    void updateCursor();
    /// Repaints what has changed, once the current event has been handled.
    void updateChanges();
    void retakePicture();

    EditorModel& model_;
    PictureMaker maker_;
    WorldPicture picture_;
    WorldPainter painter_;
    Viewport viewport_;
    /// The user has not moved the view, so it is refitted when the window is resized.
    bool fitsWorld_ = true;
    std::optional<Pixel> mouse_;
    Qt::MouseButton toolButton_ = Qt::NoButton;
    Qt::MouseButton panButton_ = Qt::NoButton;
    /// The position in the history before the last press.
    std::size_t stepAtPress_ = 0;
    bool spaceHeld_ = false;
    bool showsBodies_ = false;
    bool isUpdateQueued_ = false;
};

} // namespace mapkiln
