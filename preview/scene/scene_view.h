#pragma once

#include "preview/frame/frame.h"

#include <QElapsedTimer>
#include <QQuickView>

#include <chrono>

namespace mapkiln {

class InstanceTable;
class MeshGeometry;
class StickerItem;

/// A flat picture laid over a view.
struct Sticker {
    QPoint corner;
    QImage image;
};

/// A window that draws frames with Qt Quick 3D. It belongs in `QWidget::createWindowContainer`, which
/// survives being floated where a QQuickWidget does not.
class SceneView final : public QQuickView {
    Q_OBJECT

public:
    using Duration = std::chrono::duration<double, std::milli>;

    /// Why there can be no 3-D here, or nothing. Ask before making a view: without OpenGL, Qt aborts.
    static std::optional<QString> whyUnavailable();

    SceneView();

    /// Why the scene did not load, or nothing.
    std::optional<QString> whyBroken() const;
    /// The last frame is still being drawn. Handing over another now would make the caller wait for it.
    bool isBusy() const;

    /// `scale` is of each side of what is rendered. Only what differs from the last frame is uploaded.
    void showFrame(const Frame& frame, double scale = 1, const QList<Sticker>& stickers = {});

signals:
    /// With the time since the frame was handed over.
    void drawn(mapkiln::SceneView::Duration time);

private:
    void setCamera(const Camera& camera);
    void setLight(const Frame& frame);
    void setStickers(const QList<Sticker>& stickers);

    std::vector<MeshGeometry*> geometries_;
    std::vector<InstanceTable*> scenery_;
    std::vector<InstanceTable*> bodies_;
    InstanceTable* washes_;
    InstanceTable* decals_;
    InstanceTable* glows_;
    QObject* shadowHeights_;
    QList<StickerItem*> stickers_;
    Frame shown_;
    /// Runs while a frame is being drawn.
    QElapsedTimer drawing_;
};

} // namespace mapkiln
