#pragma once

#include "editor/ui/editor_model.h"
#include "editor/ui/files/file_watch.h"

namespace mapkiln {

/// Loads the map's art into the model, and again when the map names other art or a file changes.
class ArtWatch final : public QObject {
public:
    explicit ArtWatch(EditorModel& model);

private:
    void reload();

    EditorModel& model_;
    std::pair<ArtSettings, std::filesystem::path> loaded_;
    FileWatch watch_{[this] { reload(); }};
};

} // namespace mapkiln
