#pragma once

#include "editor/core/files/conflicts.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/files/file_watch.h"

#include <QWidget>

namespace mapkiln {

/// Reloads the map when another program changes its file or sources, or asks first if there are edits.
class DiskWatch final : public QObject {
public:
    DiskWatch(EditorModel& model, QWidget& window);

private:
    void followFile();

    EditorModel& model_;
    QWidget& window_;
    DiskFollower follower_;
    std::vector<std::filesystem::path> watched_;
    FileWatch watch_{[this] { followFile(); }};
};

} // namespace mapkiln
