#include "editor/ui/files/art_watch.h"

namespace mapkiln {

ArtWatch::ArtWatch(EditorModel& model) : model_(model) {
    settle_.setSingleShot(true);
    settle_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, &ArtWatch::reload);
    connect(&model, &EditorModel::recordChanged, this, [this] {
        if (loaded_ != std::pair(model_.artSettings(), model_.document().path().parent_path())) {
            reload();
        }
    });
}

void ArtWatch::reload() {
    loaded_ = {model_.artSettings(), model_.document().path().parent_path()};
    Art art = loadArt(loaded_.first, loaded_.second);
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(watched);
    }
    for (const std::filesystem::path& file : art.files) {
        watcher_.addPaths({nameOf(file), nameOf(file.parent_path())});
    }
    if (const std::vector<Finding> errors = art.findings(); !errors.empty()) {
        emit model_.said(qt(errors.front().message));
    }
    model_.setArt(std::move(art));
}

} // namespace mapkiln
