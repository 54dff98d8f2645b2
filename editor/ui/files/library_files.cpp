#include "editor/ui/files/library_files.h"

#include "editor/ui/files/conflict_questions.h"
#include "editor/ui/look/widgets.h"
#include "formats/io/file_error.h"

#include <QFileDialog>

namespace mapkiln {

namespace {

std::optional<std::filesystem::path> chooseLibraryFile(QWidget& window, const LibraryKind& kind,
                                                       QFileDialog::AcceptMode mode, const QString& name) {
    kind.folder.mkpath(".");
    const QString pattern = kind.folder.nameFilters().front();
    QFileDialog dialog(
        &window,
        (mode == QFileDialog::AcceptSave ? QObject::tr("Save %1") : QObject::tr("Open %1")).arg(kind.noun),
        kind.folder.path(), QObject::tr("%1s (%2)").arg(kind.noun, pattern));
    dialog.setAcceptMode(mode);
    dialog.setDefaultSuffix(pattern.mid(1));
    if (!name.isEmpty()) {
        dialog.selectFile(QString(name).replace('/', '-') + pattern.mid(1));
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(pathFromQString(dialog.selectedFiles().front()))
                                              : std::nullopt;
}

} // namespace

std::optional<std::filesystem::path> askWhichToOpen(QWidget& window, const LibraryKind& kind) {
    return chooseLibraryFile(window, kind, QFileDialog::AcceptOpen, {});
}

void askAndSave(QWidget& window, EditorModel& model, const LibraryKind& kind, const QString& name,
                const std::function<std::string(const std::filesystem::path& folder)>& contents) {
    FileStore& files = model.workspace().files();
    try {
        while (const std::optional<std::filesystem::path> path =
                   chooseLibraryFile(window, kind, QFileDialog::AcceptSave, name)) {
            const auto write = [&] {
                files.write({*path, OutputKind::Other, contents(path->parent_path())});
            };
            const WriteOutcome outcome = writeWithPrompts(files, write, writeQuestion(window));
            if (outcome == WriteOutcome::Written) {
                emit model.said(QObject::tr("Saved %1").arg(nameOf(*path)));
            }
            if (outcome != WriteOutcome::WantsAnotherPath) {
                return;
            }
        }
    } catch (const FileError& error) {
        showError(&window, QObject::tr("The %1 was not saved.").arg(kind.noun.toLower()), error.what());
    }
}

} // namespace mapkiln
