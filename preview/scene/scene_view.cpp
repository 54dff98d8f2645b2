#include "preview/scene/scene_view.h"

#include "preview/scene/batch.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>
#include <QQuick3DTextureData>
#include <QQuickItem>
#include <QQuickPaintedItem>

namespace mapkiln {

class StickerItem final : public QQuickPaintedItem {
public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override { painter->drawImage(0, 0, image); }

    QImage image;
};

namespace {

/// Each texel gets its neighbours east, south and south-east too, so that soft shadows take one fetch.
QByteArray gathered(const Grid<std::uint8_t>& heights) {
    const auto [width, height] = heights.size();
    QByteArray bytes(qsizetype{4} * width * height, Qt::Uninitialized);
    auto* texel = reinterpret_cast<std::array<std::uint8_t, 4>*>(bytes.data());
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* row = &heights[{0, y}];
        const std::uint8_t* next = &heights[{0, (y + 1) % height}];
        for (int x = 0; x < width - 1; ++x) {
            *texel++ = {row[x], row[x + 1], next[x], next[x + 1]};
        }
        *texel++ = {row[width - 1], row[0], next[width - 1], next[0]};
    }
    return bytes;
}

/// What lies under most is drawn last, so that its hidden pixels are never shaded.
int groundDepth(MeshId mesh) {
    const bool isRoad = mesh == MeshId::Tile || (mesh >= MeshId::RoadLone && mesh <= MeshId::RoadCrossing);
    return (mesh == MeshId::Grass ? 2 : 0) + (isRoad ? 1 : 0);
}

QVector3D sceneVector(Vector vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.z), static_cast<float>(vector.y)};
}

} // namespace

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

SceneView::SceneView() {
    const MeshSet standIns = builtInMeshes();
    QVariantList batches;
    const auto addBatch = [&](MeshId mesh, int layer) {
        auto* table = new InstanceTable;
        table->setParent(this);
        table->setHasTransparency(layer > 0);
        batches.append(QVariantMap{{"geometry", QVariant::fromValue<QObject*>(geometries_[number(mesh)])},
                                   {"table", QVariant::fromValue<QObject*>(table)},
                                   {"layer", layer},
                                   {"isWide", mesh == MeshId::Grass},
                                   {"bias", layer > 0 ? -layer : groundDepth(mesh)}});
        return table;
    };
    for (int mesh = 0; mesh < kMeshCount; ++mesh) {
        geometries_.emplace_back(new MeshGeometry)->setParent(this);
        // Qt cannot cope with an empty one, even unseen.
        geometries_.back()->setMesh(standIns[mesh]);
        scenery_.push_back(addBatch(static_cast<MeshId>(mesh), 0));
        bodies_.push_back(addBatch(static_cast<MeshId>(mesh), 0));
    }
    washes_ = addBatch(MeshId::Tile, 1);
    decals_ = addBatch(MeshId::Disc, 2);
    glows_ = addBatch(MeshId::Gem, 3);
    auto* heights = new QQuick3DTextureData;
    heights->setParent(this);
    heights->setFormat(QQuick3DTextureData::RGBA8);
    heights->setSize({1, 1});
    heights->setTextureData(QByteArray(4, '\0'));
    shadowHeights_ = heights;

    setColor(QColor(0x14181D));
    setResizeMode(SizeRootObjectToView);
    setInitialProperties({{"batches", batches}, {"shadowHeights", QVariant::fromValue(heights)}});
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

std::optional<QString> SceneView::whyBroken() const {
    return errors().isEmpty() ? std::nullopt : std::optional(errors().front().description());
}

bool SceneView::isBusy() const {
    // A frame handed over just as the window was hidden is never drawn.
    constexpr int kLostAfter = 2000;
    return drawing_.isValid() && !drawing_.hasExpired(kLostAfter);
}

void SceneView::setCamera(const Camera& camera) {
    QQuickItem* scene = rootObject();
    scene->setProperty("eye", sceneVector(camera.eye()));
    scene->setProperty("eyeRotation", sceneVector({camera.pitch - 90, 0, -camera.yaw}));
    scene->setProperty("fieldOfView", camera.fieldOfView);
    scene->setProperty("distance", camera.distance);
}

void SceneView::setLight(const Frame& frame) {
    const auto setUniform =
        [materials = rootObject()->findChildren<QObject*>("solid")](const char* name, const QVariant& value) {
            for (QObject* material : materials) {
                material->setProperty(name, value);
            }
        };
    const int taps = frame.softShadows ? 4 : 1;
    rootObject()->setProperty("shadowTaps", frame.shadowMap ? taps : 0);
    rootObject()->setProperty("isLit", frame.lights.empty() ? 0 : 1);
    rootObject()->setProperty("wraps", frame.wraps);
    setUniform("sunSlant", QVector2D(QPointF(kSunSlant.x, kSunSlant.y)));
    setUniform("shadowHeight", ShadowMap::kMostHeight);
    setUniform("texelsToCell", frame.shadowMap ? frame.shadowMap->texelsToCell() : 1);
    if (frame.shadowMap && frame.shadowMap != shown_.shadowMap) {
        const Size size = frame.shadowMap->heights().size();
        auto* heights = static_cast<QQuick3DTextureData*>(shadowHeights_);
        heights->setSize({size.width, size.height});
        heights->setTextureData(gathered(frame.shadowMap->heights()));
        setUniform("shadowTexels", QVector2D(QPoint(size.width, size.height)));
    }
    QMatrix4x4 places;
    QMatrix4x4 colours;
    for (int slot = 0; slot < static_cast<int>(kMostLights); ++slot) {
        const PointLight light = slot < std::ssize(frame.lights) ? frame.lights[slot] : PointLight{{}, {}, 1};
        places.setRow(slot,
                      QVector4D(sceneVector(light.at), static_cast<float>(1 / (light.reach * light.reach))));
        colours.setColumn(slot, QVector4D(light.colour.red, light.colour.green, light.colour.blue, 0) / 255);
    }
    setUniform("lightPlaces", places);
    setUniform("lightColours", colours);
}

void SceneView::setStickers(const QList<Sticker>& stickers) {
    while (stickers_.size() < stickers.size()) {
        stickers_.append(new StickerItem(rootObject()));
    }
    for (int index = 0; index < stickers_.size(); ++index) {
        StickerItem* item = stickers_[index];
        item->setVisible(index < stickers.size());
        if (index < stickers.size()) {
            item->setPosition(stickers[index].corner);
            item->setSize(stickers[index].image.deviceIndependentSize());
            item->image = stickers[index].image;
            item->update();
        }
    }
}

void SceneView::showFrame(const Frame& frame, double scale, const QList<Sticker>& stickers) {
    drawing_.start();
    for (int mesh = 0; mesh < kMeshCount; ++mesh) {
        if (frame.meshes != shown_.meshes) {
            geometries_[mesh]->setMesh((*frame.meshes)[mesh]);
        }
        if (frame.scenery != shown_.scenery) {
            scenery_[mesh]->setInstances((*frame.scenery)[mesh]);
        }
        bodies_[mesh]->setInstances(frame.bodies[mesh]);
    }
    washes_->setInstances(frame.washes);
    decals_->setInstances(frame.decals);
    glows_->setInstances(frame.glows);
    rootObject()->setProperty("renderScale", scale);
    setCamera(frame.camera);
    setLight(frame);
    setStickers(stickers);
    shown_.meshes = frame.meshes;
    shown_.scenery = frame.scenery;
    shown_.shadowMap = frame.shadowMap;
    update();
}

} // namespace mapkiln
