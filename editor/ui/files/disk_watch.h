#pragma once

#include "editor/ui/editor_model.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mapkiln {

/// Reloads the map when another program changes its file, or asks first if there are edits.
class DiskWatch final : public QObject {
public:
    DiskWatch(EditorModel& model, QWidget& window);

    /// What the document's file now holds is our own doing, or has been seen.
    void takeAsKnown();

private:
    void look();

    EditorModel& model_;
    QWidget& window_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    std::optional<std::string> known_;
};

} // namespace mapkiln
