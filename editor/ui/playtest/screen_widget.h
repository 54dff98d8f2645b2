#pragma once

#include "editor/ui/playtest/play_view.h"
#include "preview/scene/scene_view.h"

#include <QWidget>

namespace mapkiln {

/// Exactly one screen, as the player of a flip-screen game sees it. It needs no OpenGL.
class ScreenWidget final : public QWidget {
public:
    ScreenWidget(const EditorModel& model, const PlayView& view);

    /// `note` goes along the top.
    void setNote(const QString& note) { note_ = note; }
    void showFrame(QList<HudImage> hudImages, std::vector<Cell> marked);

    /// From cells, in raw coordinates, to pixels.
    QTransform placing() const;
    /// Nothing outside the screen.
    std::optional<Point> pointAt(QPointF pixel) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF screenRect() const;

    const EditorModel& model_;
    const PlayView& view_;
    QString note_;
    QList<HudImage> hudImages_;
    std::vector<Cell> marked_;
};

} // namespace mapkiln
