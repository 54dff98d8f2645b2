#include "editor/core/screen_edits.h"
#include "editor/ui/menus/clipboard.h"
#include "editor/ui/menus/menus.h"

#include <QMenu>
#include <QRandomGenerator>

namespace mapkiln {

namespace {

void pasteScreen(EditorModel& model, Screen screen) {
    const std::optional<Piece> piece = pieceOnClipboard(model);
    const Size wanted = model.map().geometry().screenSize;
    if (piece && piece->tiles.size() == wanted) {
        model.edit("Paste screen", pastingScreen(model.map(), screen, piece->solid(Tile::Open)));
    } else if (piece) {
        emit model.said(QObject::tr("The clipboard holds %1 cells, and a screen is %2.")
                            .arg(qt(toString(piece->tiles.size())), qt(toString(wanted))));
    }
}

void restamp(EditorModel& model, Screen screen, const Pattern& pattern) {
    model.edit("Restamp with " + std::string(pattern.name),
               restampingScreen(model.map(), screen, pattern, QRandomGenerator::global()->generate()));
}

} // namespace

void addScreenActions(Actions& actions, EditorModel& model) {
    const auto onScreen = [&model](const std::function<void(Screen)>& perform) {
        return [&model, perform] {
            model.workspace().release();
            if (const std::optional<Screen> screen = model.workspace().screenInHand()) {
                perform(*screen);
            } else {
                emit model.said(
                    QObject::tr("First select a screen with the Screen tool (S), or point at one."));
            }
        };
    };
    QMenu* menu = actions.menu(Actions::Menu::Screen);
    Actions::add(menu, {"copy-screen", "&Copy Screen", "Ctrl+Shift+C"}, onScreen([&](Screen screen) {
                     copyToClipboard(Piece::of(model.map().terrain, model.map().geometry().cellsOf(screen)));
                     emit model.said(QObject::tr("Copied screen %1").arg(qt(toString(screen))));
                 }));
    Actions::add(menu,
                 {"paste-screen", "&Paste Screen", "Ctrl+Shift+V",
                  "Replaces the inside of the screen, keeping its doors"},
                 onScreen([&](Screen screen) { pasteScreen(model, screen); }));
    Actions::add(
        menu,
        {"clear-screen", "C&lear Screen", "Shift+Del", "Empties the inside of the screen, keeping its doors"},
        onScreen([&](Screen screen) { model.edit("Clear screen", clearingScreen(model.map(), screen)); }));
    Actions::add(menu,
                 {"fill-screen",
                  "Make Screen &Solid",
                  {},
                  "Walls the screen up, and the doors into it, to leave it unused"},
                 onScreen([&](Screen screen) {
                     model.edit("Make screen solid", fillingScreen(model.map(), screen));
                 }));

    QMenu* patterns = menu->addMenu(QObject::tr("&Restamp"));
    patterns->menuAction()->setObjectName("restamp");
    Actions::add(
        patterns, {"restamp-any", "Any Pattern", "Ctrl+R", "Draws the screen anew, keeping its doors"},
        onScreen([&](Screen screen) {
            restamp(
                model, screen,
                allPatterns()[QRandomGenerator::global()->bounded(static_cast<int>(allPatterns().size()))]);
        }));
    patterns->addSeparator();
    for (const Pattern& pattern : allPatterns()) {
        const QString name = qt(pattern.name);
        Actions::add(patterns, {"restamp-" + name, name.left(1).toUpper() + name.mid(1)},
                     onScreen([&](Screen screen) { restamp(model, screen, pattern); }));
    }
}

} // namespace mapkiln
