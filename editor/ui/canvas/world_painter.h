#pragma once

#include "editor/core/viewport.h"
#include "editor/ui/editor_model.h"

#include <QImage>
#include <QPainter>

namespace mapkiln {

/// Draws the world as the canvas shows it. What is slow to work out is kept until the model changes.
class WorldPainter final : public QObject {
public:
    explicit WorldPainter(const EditorModel& model);

    void paint(QPainter& painter, const Viewport& viewport);
    void forget() { layers_.reset(); }
    void followTheme() {
        layers_.reset();
        fixed_.reset();
    }

    /// Nothing if there is no probe.
    const std::optional<ProbeReading>& probeReading();

    bool showsCells = true;
    bool showsBodies = false;

private:
    struct Layers {
        /// Walls, overlay, findings and planned changes, a pixel to a cell.
        QImage cells;
        QList<QLineF> footprint;
        QList<QLineF> selection;
        QList<QLineF> highlight;
        QList<QLineF> preview;
    };

    /// All that the grid and the placements are drawn from. A stroke changes none of it.
    struct Fixed {
        Geometry geometry;
        Entities entities;
        QPointF corner;
        double scale = 0;
        bool showsCells = false;

        bool operator==(const Fixed&) const = default;
    };

    Layers makeLayers() const;
    void keepFixturesCurrent(const Viewport& viewport);
    void paintOutlines(QPainter& painter) const;
    void paintProbe(QPainter& painter, double scale);

    const EditorModel& model_;
    std::optional<Layers> layers_;
    QImage magnified_;
    std::optional<Fixed> fixed_;
    /// The grid and the placements, on a clear ground.
    QImage fixtures_;
    std::optional<Probe> probed_;
    std::optional<ProbeReading> reading_;
};

} // namespace mapkiln
