#pragma once

#include "editor/core/viewport.h"
#include "editor/ui/canvas/tile_art_layer.h"
#include "editor/ui/editor_model.h"

#include <QImage>
#include <QPainter>

namespace mapkiln {

/// Draws the world as the canvas shows it. Slow results are cached until the model changes.
class WorldPainter final : public QObject {
public:
    explicit WorldPainter(const EditorModel& model);

    /// Pixels outside `region` must be clipped.
    void paint(QPainter& painter, const Viewport& viewport, const QRegion& region);
    /// The pixels that may look different from when this was last called. Playtest bodies and the playtest's
    /// footprint are not tracked.
    QRegion takeChanges(const Viewport& viewport);
    void invalidate() { layers_.reset(); }
    void followTheme() {
        layers_.reset();
        staticKey_.reset();
        shown_.reset();
    }

    /// Nothing if there is no probe.
    const std::optional<ProbeReading>& probeReading();

    bool showsCells = true;
    bool showsBodies = false;
    bool showsTileArt = true;

private:
    struct Layers {
        /// Walls, overlay, findings and planned changes, at one pixel per cell.
        QImage cells;
        QList<QLineF> footprint;
        QList<QLineF> selection;
        QList<QLineF> highlight;
        QList<QLineF> preview;
        /// The cells of small errors.
        std::vector<Cell> rings;
        /// Whether anything is drawn whose changes are not tracked, such as an overlay's arrows. Any change
        /// then repaints the whole canvas.
        bool hasUntrackedMarks = false;
    };

    /// What stands on the map, or would once the drag ends.
    /// The cache key for `staticLayer_`. A brush stroke changes none of it.
    struct StaticLayerKey {
        Geometry geometry;
        Size unpadded;
        std::shared_ptr<const Entities> placed;
        std::optional<EntityId> selected;
        QPointF corner;
        double scale = 0;
        bool showsCells = false;

        bool operator==(const StaticLayerKey&) const = default;
    };

    /// What `takeChanges` compares.
    struct Shown {
        Layers layers;
        StaticLayerKey key;
        qint64 tileArt = 0;
    };

    Layers makeLayers() const;
    void updateLayers();
    void updatePlaced();
    StaticLayerKey staticKeyFor(const Viewport& viewport) const;
    bool hasTileArt() const { return showsTileArt && !model_.tileArt().isNull(); }
    /// In cells. Nothing if the changes could be anywhere.
    static std::optional<std::vector<QRectF>> changesBetween(const Shown& before, const Shown& now);
    void updateStaticLayer(const Viewport& viewport);
    void paintOutlines(QPainter& painter) const;
    void paintProbe(QPainter& painter, double scale);

    const EditorModel& model_;
    std::optional<Layers> layers_;
    /// Replaced only when it differs, so that keys can compare the pointer.
    std::shared_ptr<const Entities> placed_;
    std::optional<Shown> shown_;
    QImage magnified_;
    TileArtLayer tileArt_;
    std::optional<StaticLayerKey> staticKey_;
    /// The grid, starts, nests and entities, on a transparent background.
    QImage staticLayer_;
    std::optional<Probe> probed_;
    std::optional<ProbeReading> reading_;
};

} // namespace mapkiln
