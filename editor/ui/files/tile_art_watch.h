#pragma once

#include "editor/ui/editor_model.h"
#include "editor/ui/files/file_watch.h"
#include "editor/ui/jobs/background_job.h"

#include <QObject>
#include <QString>

#include <filesystem>
#include <map>
#include <set>

namespace mapkiln {

/// Keeps the model's pictures of the game's own tiles up to date with the map's sources and their images.
/// Only the canvas's sheet and the walker's are painted.
class TileArtWatch final : public QObject {
public:
    explicit TileArtWatch(EditorModel& model);

    void wait() { job_.wait(); }

private:
    std::vector<CellRect> wantedSheets() const;
    void followSheets();
    void repaint();
    void paintMissing();

    EditorModel& model_;
    std::map<std::filesystem::path, FileDigest> painted_;
    std::vector<CellRect> sheets_;
    /// The pictures that are up to date, and the images that they were made from.
    std::vector<SheetArt> fresh_;
    std::set<std::filesystem::path> images_;
    FileWatch watch_{[this] { repaint(); }};
    BackgroundJob job_{[this](const QString& cause) {
        emit model_.said(tr("The game's tiles cannot be shown: %1").arg(cause));
    }};
};

} // namespace mapkiln
