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
    connect(&model, &EditorModel::browsed, this, &TileArtWatch::followSheets);
    connect(&model, &EditorModel::played, this, &TileArtWatch::followSheets);
    connect(&model, &EditorModel::documentChanged, this, [this] {
        if (const std::optional<DiskVersion>& base = model_.document().base();
            !base || base->import.source.digests != painted_) {
            repaint();
        }
    });
}

std::vector<CellRect> TileArtWatch::wantedSheets() const {
    const CellRect shown = model_.browser().shown();
    const CellRect walked = model_.walkersSheet();
    return shown == walked ? std::vector{shown} : std::vector{shown, walked};
}

void TileArtWatch::followSheets() {
    if (!painted_.empty() && sheets_ != wantedSheets()) {
        paintMissing();
    }
}

void TileArtWatch::repaint() {
    const std::optional<DiskVersion>& base = model_.document().base();
    painted_ = base ? base->import.source.digests : decltype(painted_){};
    fresh_.clear();
    images_.clear();
    paintMissing();
}

void TileArtWatch::paintMissing() {
    const std::optional<DiskVersion>& base = model_.document().base();
    sheets_ = wantedSheets();
    if (!base || painted_.empty() || base->import.map.geometry() != model_.map().geometry()) {
        job_.cancel();
        watch_.watch({});
        model_.setTileArt({});
        return;
    }
    job_.start(
        [this, source = base->import.source, sheets = sheets_, fresh = fresh_](const Progress& progress) {
            TileImages images;
            std::vector<SheetArt> art;
            for (const CellRect& sheet : sheets) {
                const auto kept = std::ranges::find(fresh, sheet, &SheetArt::cells);
                art.push_back(kept != fresh.end()
                                  ? *kept
                                  : SheetArt{sheet, paintTileArt(source, sheet, images, progress)});
            }
            return [this, art = std::move(art), files = images.files()] {
                images_.insert(files.begin(), files.end());
                watch_.watch({images_.begin(), images_.end()});
                model_.workspace().files().noteInputs(files);
                fresh_ = art;
                model_.setTileArt(art);
            };
        },
        // Sources are often saved several at a time, whereas another sheet is wanted at once.
        std::chrono::milliseconds(fresh_.empty() ? 100 : 0));
}

} // namespace mapkiln
