#pragma once

#include "editor/ui/canvas/tile_art_layer.h"
#include "editor/ui/canvas/world_picture.h"

#include <QPainter>

namespace mapkiln {

/// Draws a `WorldPicture`. It cannot see the model, so it draws nothing that the picture does not compare.
class WorldPainter {
public:
    /// Pixels outside `region` must be clipped. The tanks and mites of `bodies` are drawn, if it is not null.
    void paint(QPainter& painter, const WorldPicture& picture, const Game* bodies, const QRegion& region);

private:
    void updateFixturesLayer(const WorldPicture::Fixtures& fixtures);

    QImage magnified_;
    TileArtLayer tileArt_;
    /// What `fixturesLayer_` shows, on a transparent background.
    std::optional<WorldPicture::Fixtures> fixtures_;
    QImage fixturesLayer_;
};

} // namespace mapkiln
