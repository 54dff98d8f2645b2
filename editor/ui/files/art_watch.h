#pragma once

#include "editor/ui/editor_model.h"
#include "editor/ui/files/file_watch.h"
#include "editor/ui/jobs/background_job.h"

namespace mapkiln {

/// Loads the map's art into the model, and again when the map names other art or a file changes.
class ArtWatch final : public QObject {
public:
    explicit ArtWatch(EditorModel& model);

    /// Blocks until the art that is being loaded is in the model.
    void wait() { job_.wait(); }

private:
    void reload();
    void take(const Art& art);

    EditorModel& model_;
    std::pair<ArtSettings, std::filesystem::path> loaded_;
    FileWatch watch_{[this] { reload(); }};
    BackgroundJob job_{
        [this](const QString& cause) { emit model_.said(tr("The art could not be loaded: %1").arg(cause)); },
        [this](int percent) { emit model_.said(tr("Loading art: %1%").arg(percent)); }};
};

} // namespace mapkiln
