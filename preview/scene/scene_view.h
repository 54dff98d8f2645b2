#pragma once

#include "preview/frame/frame.h"

#include <QElapsedTimer>
#include <QQuickView>

#include <chrono>
#include <map>

namespace mapkiln {

class InstanceTable;
class MeshGeometry;
class SceneTexture;
class HudImageItem;

/// A 2-D image drawn over a view.
struct HudImage {
    QPoint corner;
    QImage image;
};

/// A window that draws frames with Qt Quick 3D. Embed it with `QWidget::createWindowContainer`, which, unlike
/// a QQuickWidget, keeps working when its dock is floated.
class SceneView final : public QQuickView {
    Q_OBJECT

public:
    using Duration = std::chrono::duration<double, std::milli>;

    /// Returns why 3-D is unavailable, or nothing. Call before creating a view: without OpenGL, Qt aborts.
    static std::optional<QString> whyUnavailable();
    static std::string rendererName();

    SceneView();
    ~SceneView() override;

    /// Returns why the scene failed to load, or nothing.
    std::optional<QString> whyBroken() const;
    /// Whether the last frame is still being drawn. Submitting another now would block the caller.
    bool isBusy() const;

    /// `scale` multiplies the render width and height. Only what differs from the last frame is uploaded.
    void showFrame(const Frame& frame, double scale = 1, const QList<HudImage>& hudImages = {});

signals:
    /// `time` is measured from when the frame was submitted.
    void drawn(mapkiln::SceneView::Duration time);

private:
    /// The Qt objects that draw one batch, created on first use.
    struct BatchModel {
        QObject* model = nullptr;
        InstanceTable* table = nullptr;
    };

    void setCamera(const Camera& camera);
    void setLighting(const Frame& frame);
    void setShadows(const std::shared_ptr<const ShadowMap>& shadows);
    void setMeshes(const std::shared_ptr<const DrawMeshes>& meshes);
    void setBatches(const Frame& frame);
    BatchModel makeModel(const DrawBatch& batch);
    void setHudImages(const QList<HudImage>& hudImages);

    std::vector<MeshGeometry*> geometries_;
    std::map<std::pair<DrawMeshId, Shading>, BatchModel> models_;
    SceneTexture* atlas_;
    SceneTexture* shadowHeights_;
    SceneTexture* groundLight_;
    SceneTexture* lightList_;
    /// Below full quality, a software renderer lights solids per vertex, uses cheaper shadow and atlas
    /// filtering, and culls back faces on meshes that do not appear to need them.
    bool isSoftware_;
    QList<HudImageItem*> hudImages_;
    std::shared_ptr<const DrawMeshes> shownMeshes_;
    /// Runs while a frame is being drawn.
    QElapsedTimer drawing_;
};

} // namespace mapkiln
