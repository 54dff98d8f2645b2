#include "editor/ui/files/conflict_questions.h"
#include "editor/ui/files/stamp_folder.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/menus/menus.h"
#include "formats/io/file_error.h"
#include "formats/native/stamp_json.h"

#include <QFileDialog>
#include <QMenu>

namespace mapkiln {
namespace {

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
        model.workspace().stamp(readStamp(readFile(path)));
    } catch (const FileError& error) {
        showError(&window, QObject::tr("The stamp could not be opened."), error.what());
    }
}

} // namespace

void addStampActions(Actions& actions, EditorModel& model, QWidget& window) {
    QMenu* menu = actions.menu(Actions::Menu::Edit)->addMenu(QObject::tr("&Stamps"));
    menu->setObjectName("stamps");
    Actions::add(
        menu, {"save-stamp", "&Save Selection as Stamp…", {}, "Keeps the selection for use in any map"}, [&] {
            if (const std::optional<Piece> selection = model.workspace().marks().selection) {
                saveStamp(window, model, *selection);
            } else {
                emit model.said(
                    QObject::tr("First select what the stamp is to hold, with Select (R) or the Wand (W)."));
            }
        });
    Actions::add(menu, {"open-stamp", "&Open Stamp…", {}, "Pastes a stamp from any folder"}, [&] {
        if (const std::optional<std::filesystem::path> path =
                chooseStampFile(window, QFileDialog::AcceptOpen)) {
            pasteStamp(window, model, *path);
        }
    });
    menu->addSeparator();

    QObject::connect(menu, &QMenu::aboutToShow, menu, [&, menu, fixedCount = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixedCount));
        for (const QFileInfo& file : stampFolder().entryInfoList()) {
            menu->addAction(
                stampNameOf(file).replace("&", "&&"),
                [&, path = pathFromQString(file.filePath())] { pasteStamp(window, model, path); });
        }
    });
}

} // namespace mapkiln
