#pragma once

#include "editor/ui/playtest/play_view.h"
#include "preview/scene/scene_view.h"

namespace mapkiln {

/// The overlay on either playtest view: a screen label, a minimap and a D-pad.
class Hud {
public:
    Hud(const PlayView& view, const Game& game, QSize size);

    /// `held` lights up the pad. `note` goes under the screen label.
    QList<HudImage> hudImages(double pixelRatio, Buttons held, const Grid<Colour>& tints,
                              const QString& note) const;

    /// The point of the world under a pixel of the minimap.
    std::optional<Point> minimapAt(QPointF pixel) const;
    std::optional<Compass> arrowAt(QPointF pixel) const;
    /// The pad drives a manual tank. Otherwise it is there only in the one-screen view, to pick screens.
    bool padDrives() const { return padDrives_; }

private:
    QRect arrowRect(Compass direction) const;
    QString badgeText() const;
    void paintMinimap(QPainter& painter, const Grid<Colour>& tints) const;
    void paintPad(QPainter& painter, Buttons held) const;

    const PlayView& view_;
    const Game& game_;
    bool padDrives_;
    /// Empty where it is not shown.
    QRect minimap_;
    QRect pad_;
};

Buttons buttonsToward(Compass direction);

} // namespace mapkiln
