#include "editor/ui/files/tile_art_watch.h"

#include "editor/ui/files/tile_images.h"

#include <QImage>

#include <optional>

namespace mapkiln {

TileArtWatch::TileArtWatch(EditorModel& model) : model_(model) {
    connect(&model, &EditorModel::mapReplaced, this, [this] {
        painted_.clear();
        model_.setTileArt({});
    });
    connect(&model, &EditorModel::documentChanged, this, [this] {
        if (const std::optional<DiskVersion>& base = model_.document().base();
            !base || base->import.source.digests != painted_) {
            repaint();
        }
    });
}

void TileArtWatch::repaint() {
    const std::optional<DiskVersion>& base = model_.document().base();
    painted_ = base ? base->import.source.digests : decltype(painted_){};
    if (painted_.empty() || base->import.map.geometry() != model_.map().geometry()) {
        job_.cancel();
        watch_.watch({});
        model_.setTileArt({});
        return;
    }
    job_.start(
        [this, source = base->import.source,
         world = model_.map().geometry().worldSize()](const Progress& progress) {
            TileImages images;
            QImage art = paintTileArt(source, world, images, progress);
            return [this, art = std::move(art), files = images.files()] {
                watch_.watch(files);
                model_.workspace().files().noteInputs(files);
                model_.setTileArt(art);
            };
        },
        std::chrono::milliseconds(100));
}

} // namespace mapkiln
