#include "editor/ui/files/library_files.h"
#include "editor/ui/files/stamp_folder.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/menus/menus.h"
#include "formats/io/file_error.h"
#include "formats/native/stamp_json.h"

#include <QMenu>

namespace mapkiln {
namespace {

LibraryKind stampFiles() {
    return {QObject::tr("Stamp"), stampFolder()};
}

void saveStamp(QWidget& window, EditorModel& model, const Piece& piece) {
    askAndSave(window, model, stampFiles(), {}, [&](const std::filesystem::path& folder) {
        return writeStamp(movedStamp(piece, model.folder(), folder));
    });
}

void pasteStamp(QWidget& window, EditorModel& model, const std::filesystem::path& path) {
    try {
        model.workspace().stamp(movedStamp(readStamp(readFile(path)), path.parent_path(), model.folder()));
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
        if (const std::optional<std::filesystem::path> path = askWhichToOpen(window, stampFiles())) {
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
