#pragma once

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/editor_model.h"
#include "preview/frame/camera_rig.h"
#include "preview/frame/frame.h"
#include "preview/frame/screen_camera.h"

#include <QPolygonF>

namespace mapkiln {

inline Look firstLookFor(const Profile& profile) {
    return profile.firstView == FirstView::GamePicture ? Look::Game : Look::Daylight;
}

/// The playtest's view state. The pane, its menu and its panels share one.
class PlayView final : public QObject {
    Q_OBJECT

public:
    /// What the last frame cost.
    struct FrameStats {
        double buildMilliseconds = 0;
        double renderMilliseconds = 0;
        double scale = 1;
        double detail = 1;
        FrameCost cost;
    };

    CameraRig rig;
    ScreenCamera screen;
    PreviewSettings settings;
    /// The part of the world that the minimap shows.
    CellRect sheet{{}, {1, 1}};
    /// One screen in 2-D, rather than the 3-D view.
    bool isFlat = false;
    bool slides = true;
    /// The pointer controls the editing tool, rather than the game.
    bool paints = false;
    bool showsMinimap = true;
    bool showsFindings = true;
    FrameStats stats;

    /// The tank or walker that the one-screen view follows.
    Subject subjectIn(const Game& game) const {
        const std::optional<TankNumber> tank = selectedTank(game.tanks());
        return rig.subject().value_or(Subject{tank || game.walker() ? tank : 0});
    }

    /// The part of the floor that is in view, in cells.
    QPolygonF footprint(const Geometry& geometry) const {
        if (isFlat) {
            const Point corner = screen.corner(geometry);
            return screen.isSliding()
                       ? rectOf(geometry.cellsOf(screen.screen()))
                       : QRectF(corner.x, corner.y, geometry.screenSize.width, geometry.screenSize.height);
        }
        const Camera& camera = rig.camera();
        QPolygonF seen;
        for (const QPointF corner : QPolygonF(QRectF(0, 0, camera.viewport.width, camera.viewport.height))) {
            const Point point = camera.pointAt(pixelOf(corner));
            seen.append({point.x, point.y});
        }
        return seen;
    }

signals:
    /// Emit this after changing any field above except `stats`.
    void changed();
    void statsChanged();
    /// The game has restarted, and the view should go to its start.
    void restarted();
    /// Asks for a close look at the selected tank.
    void frameRequested();
};

} // namespace mapkiln
