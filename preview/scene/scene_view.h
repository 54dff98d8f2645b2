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

/// A flat picture laid over a view.
struct HudImage {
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
    static std::string rendererName();

    SceneView();
    ~SceneView() override;

    /// Why the scene did not load, or nothing.
    std::optional<QString> whyBroken() const;
    /// The last frame is still being drawn. Handing over another now would make the caller wait for it.
    bool isBusy() const;

    /// `scale` is of each side of what is rendered. Only what differs from the last frame is uploaded.
    void showFrame(const Frame& frame, double scale = 1, const QList<HudImage>& hudImages = {});

signals:
    /// With the time since the frame was handed over.
    void drawn(mapkiln::SceneView::Duration time);

private:
    /// What draws one batch. It is made when it is first needed.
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
    /// Short of full quality, such a renderer lights solids at their corners, filters shadows and the atlas
    /// less, and culls the back faces that seem never to show.
    bool isSoftware_;
    QList<HudImageItem*> hudImages_;
    std::shared_ptr<const DrawMeshes> shownMeshes_;
    std::shared_ptr<const ShadowMap> shownShadows_;
    /// Runs while a frame is being drawn.
    QElapsedTimer drawing_;
};

} // namespace mapkiln
