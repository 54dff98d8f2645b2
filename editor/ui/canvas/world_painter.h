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
    /// For when the theme changes.
    void forget() { layers_.reset(); }

    /// Nothing if there is no probe.
    const std::optional<ProbeReading>& probeReading();

    bool showsCells = true;
    bool showsBodies = false;

private:
    struct Layers {
        /// Walls, overlay, findings and planned changes, a pixel to a cell.
        QImage cells;
        /// The same, for the copies beyond the wrap.
        QImage dimmed;
        QList<QLineF> footprint;
        QList<QLineF> selection;
        QList<QLineF> spotlight;
        QList<QLineF> preview;
    };

    Layers makeLayers() const;
    void paintOutlines(QPainter& painter) const;
    void paintProbe(QPainter& painter, double scale);

    const EditorModel& model_;
    std::optional<Layers> layers_;
    std::optional<Probe> probed_;
    std::optional<ProbeReading> reading_;
};

} // namespace mapkiln
