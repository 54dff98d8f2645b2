#include "preview/scene/scene_view.h"

#include "preview/scene/box_table.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QQmlError>
#include <QQuickItem>

namespace mapkiln {

std::optional<QString> SceneView::whyUnavailable() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    // The offscreen platform can make a context, and then draws nothing.
    if (QGuiApplication::platformName() == "offscreen" || !context.create() ||
        !context.makeCurrent(&surface)) {
        return tr("OpenGL is not available on this display.");
    }
    context.doneCurrent();
    if (graphicsApi() == QSGRendererInterface::Software || sceneGraphBackend() == "software") {
        return tr("Qt Quick is set to draw without OpenGL.");
    }
    return std::nullopt;
}

SceneView::SceneView() : boxes_(new BoxTable) {
    boxes_->setParent(this);
    setResizeMode(SizeRootObjectToView);
    setInitialProperties({{"boxes", QVariant::fromValue<QQuick3DInstancing*>(boxes_)}});
    setSource(QUrl("qrc:/scene/Scene.qml"));
    connect(
        this, &QQuickWindow::frameSwapped, this, [this] { busy_ = false; }, Qt::QueuedConnection);
}

std::optional<QString> SceneView::whyBroken() const {
    return errors().isEmpty() ? std::nullopt : std::optional(errors().front().description());
}

void SceneView::showFrame(const Frame& frame) {
    const Point eye = frame.camera.eye();
    QQuickItem* scene = rootObject();
    scene->setProperty(
        "eye", QVector3D(static_cast<float>(eye.x), static_cast<float>(eye.z), static_cast<float>(eye.y)));
    scene->setProperty("pitch", frame.camera.pitch);
    scene->setProperty("fieldOfView", frame.camera.fieldOfView);
    scene->setProperty("distance", frame.camera.distance);
    boxes_->setBoxes(frame.boxes);
    busy_ = isExposed();
    update();
}

} // namespace mapkiln
