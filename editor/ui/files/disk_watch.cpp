#include "editor/ui/files/disk_watch.h"

#include "editor/ui/look/widgets.h"
#include "formats/io/file_error.h"
#include "formats/io/files.h"
#include "formats/maps/map_format.h"

#include <QApplication>
#include <QPushButton>

namespace mapkiln {

namespace {

std::optional<std::string> bytesIfReadable(const std::filesystem::path& path) {
    try {
        return readFile(path).bytes;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

DiskWatch::DiskWatch(EditorModel& model, QWidget& window) : model_(model), window_(window) {
    settle_.setSingleShot(true);
    settle_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, &DiskWatch::look);
    connect(&model, &EditorModel::mapReplaced, this, &DiskWatch::takeAsKnown);
}

void DiskWatch::takeAsKnown() {
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(watched);
    }
    const std::filesystem::path& path = model_.document().path();
    known_ = bytesIfReadable(path);
    if (!path.empty()) {
        // A file that is saved by renaming another over it shows only in its folder.
        watcher_.addPaths({nameOf(path), nameOf(path.parent_path())});
    }
}

void DiskWatch::look() {
    if (model_.workspace().isDragging() || QApplication::activeModalWidget() != nullptr) {
        settle_.start();
        return;
    }
    const std::filesystem::path path = model_.document().path();
    const std::optional<std::string> before = known_;
    takeAsKnown();
    if (path.empty() || known_ == before) {
        return;
    }
    const QString name = nameOf(path.filename());
    try {
        Map theirs = loadMap(path);
        if (model_.document().isModified()) {
            Message question(
                &window_, QMessageBox::Question, tr("%1 has changed on disk.").arg(name),
                tr("Reloading it loses your unsaved edits. If you keep them, saving will replace the file."));
            const QPushButton* reload = question.addButton(tr("&Reload"), QMessageBox::DestructiveRole);
            question.setDefaultButton(question.addButton(tr("&Keep My Edits"), QMessageBox::RejectRole));
            question.exec();
            if (question.clickedButton() != reload) {
                model_.workspace().editDocument().forgetSaved();
                return;
            }
        }
        model_.workspace().editDocument().replace(std::move(theirs), path);
        emit model_.said(tr("Reloaded %1, which changed on disk").arg(name));
    } catch (const FileError& error) {
        // The window now has the only good copy.
        model_.workspace().editDocument().forgetSaved();
        showError(
            &window_,
            tr("%1 has changed on disk and cannot be read. The map in the window is as it was.").arg(name),
            error.what());
    }
}

} // namespace mapkiln
