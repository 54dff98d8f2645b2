#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/menus/menus.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenu>
#include <QProcess>

namespace mapkiln {

void addFileActions(Actions& actions, MapFiles& files, QWidget& window) {
    QMenu* menu = actions.menu(Actions::Menu::File);
    Actions::add(menu, {"new", "&New…", "Ctrl+N"}, [&] { files.makeNew(); });
    Actions::add(menu, {"new-window", "New &Window", "Ctrl+Shift+N"},
                 [] { QProcess::startDetached(QApplication::applicationFilePath(), {}); });
    Actions::add(menu, {"open", "&Open…", "Ctrl+O"},
                 [&] { files.chooseAndOpen(MapFiles::ImportPrompt::IfUnclear); });
    QMenu* recent = menu->addMenu(QObject::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& name : MapFiles::recentFiles()) {
            recent->addAction(QString(name).replace("&", "&&"),
                              [&files, name] { files.open(pathFromQString(name)); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    Actions::add(menu, {"save", "&Save", "Ctrl+S"}, [&] { files.save(); });
    Actions::add(menu, {"save-as", "Save &As…", "Ctrl+Shift+S"}, [&] { files.saveAs(); });
    menu->addSeparator();
    Actions::add(
        menu,
        {"import", "&Import…", "Ctrl+I", "Opens another tool's map, choosing its layer, walls and screens"},
        [&] { files.chooseAndOpen(MapFiles::ImportPrompt::Always); });
    Actions::add(menu, {"export", "&Export…", "Ctrl+E", "Writes a copy for another tool"},
                 [&] { files.exportAs(); });
    Actions::add(menu,
                 {"write-back",
                  "Write to So&urce…",
                  {},
                  "Puts the changed walls into the Tiled, LDtk or CSV file, and changes nothing else there"},
                 [&] { files.writeBack(); });
    Actions::add(menu,
                 {"absent-levels",
                  "Absent &Levels…",
                  {},
                  "Moves or discards what the map holds for levels that its sources no longer have"},
                 [&] { files.settleAbsentLevels(); });
    Actions::add(menu, {"bake", "&Bake…", "Ctrl+B", "Writes the files that the game is built with"},
                 [&] { files.bake(); });
    menu->addSeparator();
    Actions::add(menu, {"quit", "&Quit", "Ctrl+Q"}, [&] { window.close(); });
}

void addHelpActions(Actions& actions, QWidget& window) {
    actions.add(Actions::Menu::Help, {"shortcuts", "&Shortcuts", "F1"}, [&] { showShortcuts(&window); });
    actions.add(Actions::Menu::Help, {"about", "&About Mapkiln"}, [&] { showAbout(&window); });
}

} // namespace mapkiln
