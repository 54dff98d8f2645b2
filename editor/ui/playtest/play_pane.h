#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/playtest/play_input.h"
#include "preview/frame/adaptive_quality.h"
#include "preview/frame/frame_builder.h"

#include <QElapsedTimer>
#include <QStackedLayout>
#include <QTimer>
#include <QToolBar>

namespace mapkiln {

/// The game, played on the map as it is edited. It runs the clock, and draws only when something changed.
class PlayPane final : public QWidget {
    Q_OBJECT

public:
    PlayPane(EditorModel& model, Actions& actions);
    ~PlayPane() override;

    QSize sizeHint() const override { return {420, 340}; }

    PlayView& view() { return view_; }
    /// Null if 3-D is unavailable.
    SceneView* scene() const { return scene_; }
    ScreenWidget& flat() const { return *flat_; }

    /// For when the pane is floating or full screen, and the window's own tools are out of reach.
    void setShowsTools(bool shows);

    /// Paints the 3-D view into a grab of the window, which has a blank in its place.
    void paintInto(QPixmap& window);
    /// Pauses, and takes some seconds. Empty if the 3-D view is not showing.
    QString diagnose();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void makeScene();
    void followMap();
    void lookAtStart();
    void followRestart();
    void followCanvas(CellRect visibleCells);
    void frameSubject();
    void invalidate();
    void onFrameTimer();

    std::vector<CellMark> marksOver(std::span<const Cell> pointed) const;
    void draw();

    EditorModel& model_;
    PlayView view_;
    QStackedLayout* views_;
    QToolBar* tools_ = nullptr;
    ScreenWidget* flat_;
    SceneView* scene_ = nullptr;
    PlayInput input_;
    FrameBuilder builder_;
    AdaptiveQuality quality_;
    /// The profile that the look was last chosen for.
    std::string_view profileName_;
    QTimer frameTimer_;
    QElapsedTimer clock_;
    QElapsedTimer sinceDrawn_;
    bool isStale_ = true;
    bool isDiagnosing_ = false;
    /// The camera's automatic target (x, y) and distance (z). Until the user moves it, resizing refits the
    /// view.
    std::optional<Point> framed_;
};

} // namespace mapkiln
