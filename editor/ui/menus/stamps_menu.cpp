#include "editor/ui/files/conflict_questions.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/menus/menus.h"
#include "formats/io/file_error.h"
#include "formats/native/stamp_json.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QStandardPaths>

namespace mapkiln {
namespace {

/// The stamps that the menu lists, whichever map is open.
QDir stampFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/stamps",
            "*" + qt(kStampEnding), QDir::Name | QDir::IgnoreCase, QDir::Files};
}

std::optional<std::filesystem::path> chooseStampFile(QWidget& window, QFileDialog::AcceptMode mode) {
    stampFolder().mkpath(".");
    QFileDialog dialog(
        &window, mode == QFileDialog::AcceptSave ? QObject::tr("Save Stamp") : QObject::tr("Open Stamp"),
        stampFolder().path(), QObject::tr("Stamps (*%1)").arg(qt(kStampEnding)));
    dialog.setAcceptMode(mode);
    dialog.setDefaultSuffix(qt(kStampEnding));
    return dialog.exec() == QDialog::Accepted ? std::optional(pathFromQString(dialog.selectedFiles().front()))
                                              : std::nullopt;
}

void saveStamp(QWidget& window, EditorModel& model, const Piece& piece) {
    FileStore& files = model.workspace().files();
    try {
        while (const std::optional<std::filesystem::path> path =
                   chooseStampFile(window, QFileDialog::AcceptSave)) {
            const auto write = [&] { files.write({*path, OutputKind::Other, writeStamp(piece)}); };
            const WriteOutcome outcome = writeWithPrompts(files, write, writeQuestion(window));
            if (outcome == WriteOutcome::Written) {
                emit model.said(QObject::tr("Saved %1").arg(nameOf(*path)));
            }
            if (outcome != WriteOutcome::WantsAnotherPath) {
                return;
            }
        }
    } catch (const FileError& error) {
        showError(&window, QObject::tr("The stamp was not saved."), error.what());
    }
}

void pasteStamp(QWidget& window, EditorModel& model, const std::filesystem::path& path) {
    try {
        model.workspace().paste(readStamp(readFile(path)));
    } catch (const FileError& error) {
        showError(&window, QObject::tr("The stamp could not be opened."), error.what());
    }
}

} // namespace

void addStampActions(Actions& actions, EditorModel& model, QWidget& window) {
    QMenu* menu = actions.menu(Actions::Menu::Edit)->addMenu(QObject::tr("&Stamps"));
    menu->setObjectName("stamps");
    QAction* save = Actions::add(
        menu, {"save-stamp", "&Save Selection as Stamp…", {}, "Keeps the selection for use in any map"},
        [&] { saveStamp(window, model, Piece(*model.workspace().marks().selection)); });
    Actions::add(menu, {"open-stamp", "&Open Stamp…", {}, "Pastes a stamp from any folder"}, [&] {
        if (const std::optional<std::filesystem::path> path =
                chooseStampFile(window, QFileDialog::AcceptOpen)) {
            pasteStamp(window, model, *path);
        }
    });
    menu->addSeparator();

    QObject::connect(menu, &QMenu::aboutToShow, menu, [&, menu, save, fixedCount = menu->actions().size()] {
        save->setEnabled(model.workspace().marks().selection.has_value());
        qDeleteAll(menu->actions().mid(fixedCount));
        for (const QFileInfo& file : stampFolder().entryInfoList()) {
            menu->addAction(
                file.fileName().chopped(std::ssize(kStampEnding)).replace("&", "&&"),
                [&, path = pathFromQString(file.filePath())] { pasteStamp(window, model, path); });
        }
    });
}

} // namespace mapkiln
