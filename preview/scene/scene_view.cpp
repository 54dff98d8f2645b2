#include "preview/scene/scene_view.h"

#include "preview/frame/ground_light.h"
#include "preview/scene/geometry.h"
#include "preview/scene/textures.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QQuickItem>
#include <QQuickPaintedItem>
#include <QRegularExpression>

#include <set>
#include <utility>

namespace mapkiln {

class HudImageItem final : public QQuickPaintedItem {
public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override { painter->drawImage(0, 0, image); }

    QImage image;
};

namespace {

/// A bias large enough to override Qt's sorting by distance. Opaque batches keep the frame's near-to-far
/// order, with the ground last, to reduce overdraw. Blended batches are drawn furthest first.
double depthBiasOf(Shading shading, std::size_t index) {
    const double rank =
        static_cast<double>(index) + (shading < Shading::Ground ? 0 : 1000.0 * static_cast<int>(shading));
    return (shading < Shading::GroundTint ? 10 : -10) * rank;
}

/// The build generates a shader variant for each combination of these options.
void chooseShaders(QObject& model, const DrawBatch& batch, const Frame& frame, bool isExact) {
    const DrawMesh& mesh = (*frame.meshes)[batch.mesh];
    const bool readsShadows = frame.shadowMap && batch.shading != Shading::Ground;
    const int taps = frame.settings.shadows == Shadows::Soft && isExact ? 4 : 1;
    const bool hasToneCurve = lightingOf(frame.settings.look).exposure > 0;
    const std::array kinds{"solid", "tiny", isExact ? "pixels" : "corners", "ground"};
    const QString stem = QString("qrc:/scene/shaders/%1-%2-%3-%4")
                             .arg(kinds[static_cast<int>(batch.shading)])
                             .arg(mesh.isTextured ? 1 : 0)
                             .arg(readsShadows ? taps : 0)
                             .arg(hasToneCurve ? 1 : 0);
    model.setProperty("vertexShader", QUrl(stem + ".vert"));
    model.setProperty("fragmentShader", QUrl(stem + ".frag"));
    model.setProperty("isTwoSided", mesh.isTwoSided || isExact);
    // The two-point Gauss quadrature nodes lie 0.42 of the way from each end of a side to its middle.
    constexpr std::size_t kMaxCoarseMeshVertices = 300;
    model.setProperty("cornerInset", mesh.vertices.size() <= kMaxCoarseMeshVertices ? 0.42 : 0.0);
}

QVector3D colourVector(Vector colour) {
    return {static_cast<float>(colour.x), static_cast<float>(colour.y), static_cast<float>(colour.z)};
}

QVector2D sizeVector(Size size) {
    return QVector2D(QPoint(size.width, size.height));
}

QVector3D sceneVector(Vector vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.z), static_cast<float>(vector.y)};
}

} // namespace

std::string SceneView::rendererName() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface)
               ? reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER))
               : "unknown";
}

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
    // `SceneTexture` needs it, and it is not the default everywhere.
    setGraphicsApi(QSGRendererInterface::OpenGL);
    return std::nullopt;
}

SceneView::SceneView()
    : atlas_(new SceneTexture(contentItem())), shadowHeights_(new SceneTexture(contentItem())),
      groundLight_(new SceneTexture(contentItem())), lightList_(new SceneTexture(contentItem())),
      isSoftware_(QString::fromStdString(rendererName())
                      .contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Software"))) {
    setColor(QColor(0x14181D));
    setResizeMode(SizeRootObjectToView);
    setInitialProperties({{"atlasData", QVariant::fromValue<QObject*>(atlas_)},
                          {"shadowData", QVariant::fromValue<QObject*>(shadowHeights_)},
                          {"groundLightData", QVariant::fromValue<QObject*>(groundLight_)},
                          {"lightListData", QVariant::fromValue<QObject*>(lightList_)}});
    setSource(QUrl("qrc:/scene/Scene.qml"));
    connect(
        this, &QQuickWindow::frameSwapped, this,
        [this] {
            if (drawing_.isValid()) {
                const std::chrono::nanoseconds time(drawing_.nsecsElapsed());
                drawing_.invalidate();
                emit drawn(time);
            }
        },
        Qt::QueuedConnection);
}

SceneView::~SceneView() {
    // Waits for the render thread, which Qt would otherwise leave drawing the scene while it is deleted.
    destroy();
    // In Qt 6.4 a texture's destructor calls the inputs that refer to it, even deleted ones, so delete the
    // textures first.
    if (rootObject() != nullptr) {
        qDeleteAll(rootObject()->findChildren<QObject*>("texture"));
    }
}

std::optional<QString> SceneView::whyBroken() const {
    return errors().isEmpty() ? std::nullopt : std::optional(errors().front().description());
}

bool SceneView::isBusy() const {
    // A frame submitted just as the window is hidden is never drawn.
    constexpr int kLostAfter = 2000;
    return drawing_.isValid() && !drawing_.hasExpired(kLostAfter);
}

void SceneView::setCamera(const Camera& camera) {
    QQuickItem* scene = rootObject();
    scene->setProperty("eye", sceneVector(camera.eye()));
    scene->setProperty("eyeRotation", sceneVector({camera.pitch - 90, 0, camera.yaw}));
    scene->setProperty("fieldOfView", camera.fieldOfView);
    scene->setProperty("clipNear", std::max(camera.eye().z / 8, 0.05));
    scene->setProperty("clipFar", camera.distance * 4 + 200);
}

void SceneView::setLighting(const Frame& frame) {
    const Lighting& lighting = lightingOf(frame.settings.look);
    const Colour background = colourOf(lighting.toneMapped(lighting.background));
    setColor(QColor(background.red, background.green, background.blue));
    QQuickItem* scene = rootObject();
    scene->setProperty("skyBelow", colourVector(lighting.skyBelow));
    scene->setProperty("skyAbove", colourVector(lighting.skyAbove));
    scene->setProperty("sun", colourVector(lighting.sun));
    scene->setProperty("toSun", sceneVector(lighting.toSun));
    scene->setProperty("exposure", lighting.exposure);
    scene->setProperty("maxGroundLight", GroundLight::kMaxLight);
    scene->setProperty("groundLightSize", sizeVector(frame.groundLight.size()));
    groundLight_->setPicture(frame.groundLight);
    if (!frame.lights.empty()) {
        lightList_->setLights(frame.lights);
    }
}

void SceneView::setShadows(const std::shared_ptr<const ShadowMap>& shadows) {
    if (!shadows) {
        return;
    }
    shadowHeights_->setShadowHeights(*shadows);
    QQuickItem* scene = rootObject();
    scene->setProperty("shadowWraps", shadows->wraps());
    scene->setProperty("shadowTexel", QVector2D(1, 1) / sizeVector(shadows->heights().size()));
    scene->setProperty("shadowOffsets", QVector2D(QPointF(ShadowMap::kNormalOffset, ShadowMap::kSunOffset)));
    const Cell corner = shadows->area().origin;
    scene->setProperty("shadowPlacing", QVector4D(QVector2D(QPoint(corner.x, corner.y)),
                                                  static_cast<float>(shadows->texelsPerCell()),
                                                  static_cast<float>(shadows->maxHeight())));
}

void SceneView::setMeshes(const std::shared_ptr<const DrawMeshes>& meshes) {
    if (std::exchange(shownMeshes_, meshes) == meshes) {
        return;
    }
    while (geometries_.size() < meshes->size()) {
        geometries_.emplace_back(new MeshGeometry)->setParent(this);
    }
    for (int mesh = 0; mesh < std::ssize(*meshes); ++mesh) {
        // No batch uses an empty mesh, and Qt cannot handle one even if it is hidden.
        if (const TexturedMesh& vertices = (*meshes)[DrawMeshId{mesh}].vertices; !vertices.empty()) {
            geometries_[mesh]->setMesh(vertices);
        }
    }
    atlas_->setPicture(meshes->library().town.atlas);
}

SceneView::BatchModel SceneView::makeModel(const DrawBatch& batch) {
    const bool isBlended = batch.shading >= Shading::GroundTint;
    BatchModel made{nullptr, new InstanceTable};
    made.table->setParent(this);
    made.table->setHasTransparency(isBlended);
    QVariantMap properties{
        {"geometry", QVariant::fromValue<QObject*>(geometries_[static_cast<int>(batch.mesh)])},
        {"instancing", QVariant::fromValue<QObject*>(made.table)}};
    if (batch.shading == Shading::Mark) {
        properties["isOnTop"] = true;
    }
    QVariant model;
    QMetaObject::invokeMethod(rootObject(), isBlended ? "addBlended" : "addSurface",
                              Q_RETURN_ARG(QVariant, model), Q_ARG(QVariant, properties));
    made.model = model.value<QObject*>();
    return made;
}

void SceneView::setBatches(const Frame& frame) {
    const bool isExact = frame.isFullQuality || !isSoftware_;
    rootObject()->setProperty("filtersAtlas", isExact);
    std::set<const QObject*> used;
    for (const DrawBatch& batch : frame.batches) {
        BatchModel& drawn = models_[{batch.mesh, batch.shading}];
        drawn = drawn.model != nullptr ? drawn : makeModel(batch);
        drawn.table->setInstances(batch.instances);
        if (batch.shading < Shading::GroundTint) {
            chooseShaders(*drawn.model, batch, frame, isExact);
        }
        drawn.model->setProperty("depthBias", depthBiasOf(batch.shading, used.size()));
        used.insert(drawn.model);
    }
    for (const auto& [key, drawn] : models_) {
        drawn.model->setProperty("visible", used.contains(drawn.model));
    }
}

void SceneView::setHudImages(const QList<HudImage>& hudImages) {
    while (hudImages_.size() < hudImages.size()) {
        hudImages_.append(new HudImageItem(rootObject()));
    }
    for (int index = 0; index < hudImages_.size(); ++index) {
        HudImageItem* item = hudImages_[index];
        item->setVisible(index < hudImages.size());
        if (index < hudImages.size()) {
            item->setPosition(hudImages[index].corner);
            item->setSize(hudImages[index].image.deviceIndependentSize());
            item->image = hudImages[index].image;
            item->update();
        }
    }
}

void SceneView::showFrame(const Frame& frame, double scale, const QList<HudImage>& hudImages) {
    drawing_.start();
    rootObject()->setProperty("renderScale", scale);
    setCamera(frame.camera);
    setLighting(frame);
    setShadows(frame.shadowMap);
    setMeshes(frame.meshes);
    setBatches(frame);
    setHudImages(hudImages);
    update();
}

} // namespace mapkiln
