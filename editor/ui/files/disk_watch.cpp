#include "editor/ui/files/disk_watch.h"

#include "editor/ui/files/conflict_questions.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/qt_values.h"

#include <QApplication>

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

/// Hidden dialogs count too: a timer can fire after one has closed and before its answer is acted on.
bool isAsking() {
    return std::ranges::any_of(QApplication::topLevelWidgets(), &QWidget::isModal);
}

} // namespace

DiskWatch::DiskWatch(EditorModel& model, QWidget& window) : model_(model), window_(window) {
    // The file may have changed between being read and being watched, so each new one is compared once.
    connect(&model, &EditorModel::mapReplaced, this, [this] { watch_.reportAgain(); });
    connect(&model, &EditorModel::documentChanged, this, [this] {
        const Document& document = model_.document();
        std::vector<std::filesystem::path> files =
            document.base() ? document.base()->import.source.members : std::vector<std::filesystem::path>{};
        if (document.base()) {
            for (const auto& [folder, digest] : document.base()->import.source.listedFolders) {
                files.push_back(folder / ".");
            }
        }
        files.push_back(document.source());
        if (std::exchange(watched_, files) != files) {
            watch_.watch(files);
            watch_.reportAgain();
        }
    });
}

void DiskWatch::followFile() {
    if (model_.workspace().isDragging() || isAsking()) {
        watch_.reportAgain();
        return;
    }
    Document& document = model_.workspace().editDocument();
    const QString name = nameOf(document.source().filename());
    const bool wasSavable = !document.path().empty();
    try {
        const DiskEvent event = follower_.follow(
            document, [&](const Merge* merge) { return askAboutReload(window_, name, merge); });
        if (wasSavable && document.path().empty()) {
            emit model_.said(
                tr("%1 now holds more than the map, so Save will ask for another file").arg(name));
        } else if (event == DiskEvent::Removed) {
            emit model_.said(tr("%1 has been removed from disk. The open map is unchanged.").arg(name));
        } else if (document.map().settings.link &&
                   (event == DiskEvent::Reloaded || event == DiskEvent::Merged)) {
            emit model_.said(tr("Followed the changes on disk"));
        } else if (event == DiskEvent::Reloaded) {
            emit model_.said(tr("Reloaded %1, which changed on disk").arg(name));
        } else if (event == DiskEvent::Merged) {
            emit model_.said(tr("Merged the changes to %1 with your edits").arg(name));
        }
    } catch (const FileError& error) {
        document.setFileDifferent(true);
        showError(&window_,
                  tr("%1 has changed on disk and cannot be read. The open map is unchanged.").arg(name),
                  error.what());
    }
}

} // namespace mapkiln
