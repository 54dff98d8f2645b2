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

    void paint(QPainter& painter, const Viewport& viewport);
    void invalidate() { layers_.reset(); }
    void followTheme() {
        layers_.reset();
        staticKey_.reset();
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
    };

    /// The cache key for `staticLayer_`. A brush stroke changes none of it.
    struct StaticLayerKey {
        Geometry geometry;
        Size unpadded;
        Entities entities;
        QPointF corner;
        double scale = 0;
        bool showsCells = false;
        Dungeon dungeon = {};
        std::optional<DungeonId> selected = {};

        bool operator==(const StaticLayerKey&) const = default;
    };

    Layers makeLayers() const;
    void updateStaticLayer(const Viewport& viewport);
    void paintOutlines(QPainter& painter) const;
    void paintProbe(QPainter& painter, double scale);

    const EditorModel& model_;
    std::optional<Layers> layers_;
    QImage magnified_;
    TileArtLayer tileArt_;
    std::optional<StaticLayerKey> staticKey_;
    /// The grid, starts, nests and entities, on a transparent background.
    QImage staticLayer_;
    std::optional<Probe> probed_;
    std::optional<ProbeReading> reading_;
};

} // namespace mapkiln
