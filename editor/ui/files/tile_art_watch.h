#pragma once

#include "editor/ui/editor_model.h"
#include "editor/ui/files/file_watch.h"
#include "editor/ui/jobs/background_job.h"

#include <QObject>
#include <QString>

#include <filesystem>
#include <map>

namespace mapkiln {

/// Keeps the model's picture of the game's own tiles up to date with the map's sources and their images.
class TileArtWatch final : public QObject {
public:
    explicit TileArtWatch(EditorModel& model);

    void wait() { job_.wait(); }

private:
    void repaint();

    EditorModel& model_;
    std::map<std::filesystem::path, FileDigest> painted_;
    FileWatch watch_{[this] { repaint(); }};
    BackgroundJob job_{[this](const QString& cause) {
        emit model_.said(tr("The game's tiles cannot be shown: %1").arg(cause));
    }};
};

} // namespace mapkiln
