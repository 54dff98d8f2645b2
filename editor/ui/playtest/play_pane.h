#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/playtest/drive_keys.h"
#include "preview/scene/scene_view.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QTimer>

namespace mapkiln {

/// The game, played on the map as it is edited.
class PlayPane final : public QWidget {
    Q_OBJECT

public:
    PlayPane(EditorModel& model, Actions& actions);

    QSize sizeHint() const override { return {420, 340}; }

    /// Null where there can be no 3-D.
    SceneView* view() const { return view_; }
    const Camera& camera() const { return camera_; }
    /// Paints the 3-D view into a grab of the window, which has a blank in its place.
    void paintInto(QPixmap& window);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeView();
    void addActions(Actions& actions);
    void pulse();
    void followPlay();
    void lookAtStart();
    void click(Pixel pixel);
    void followMouse(const QMouseEvent& event);

    EditorModel& model_;
    SceneView* view_ = nullptr;
    QWidget* host_ = nullptr;
    QLabel* status_;
    QAction* play_ = nullptr;
    QTimer pulse_;
    QElapsedTimer clock_;
    DriveKeys keys_;
    Camera camera_;
    bool follows_ = true;
    bool isStale_ = true;
    std::optional<Pixel> mouse_;
    std::optional<Pixel> pressed_;
    bool isPanning_ = false;
};

} // namespace mapkiln
