#include "bake/base/wording.h"
#include "editor/core/reshape.h"
#include "editor/core/screen_edits.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/menus/clipboard.h"
#include "editor/ui/menus/menus.h"

#include <QMenu>
#include <QRandomGenerator>

namespace mapkiln {

namespace {

std::vector<Cell> cellsOfScreens(const Map& map, std::span<const Screen> screens) {
    std::vector<Cell> cells;
    for (const Screen screen : screens) {
        for (const Cell cell : map.geometry().cellsOf(screen)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void pasteScreen(EditorModel& model, Screen screen) {
    const std::optional<Piece> piece = pieceOnClipboard(model);
    const Size wanted = model.map().geometry().screenSize;
    if (piece && piece->values.size() == wanted) {
        model.edit("Paste screen", pastingScreen(model.map(), screen, piece->tiles(Tile::Open)),
                   cellsOfScreens(model.map(), {&screen, 1}));
    } else if (piece) {
        emit model.said(QObject::tr("The clipboard holds %1 cells, and a screen is %2.")
                            .arg(qt(toString(piece->values.size())), qt(toString(wanted))));
    }
}

void askForScreen(EditorModel& model) {
    emit model.said(QObject::tr("First select a screen with the Screen tool (S), or point at one."));
}

/// `verb` begins the step's name, as in "Clear 4 screens".
void editScreens(EditorModel& model, const std::string& verb, const ScreenEdit& edit) {
    model.workspace().release();
    const std::vector<Screen> screens = model.workspace().currentScreens();
    if (screens.empty()) {
        askForScreen(model);
        return;
    }
    const std::string label = verb + " " + counted(screens.size(), "screen");
    Patch patch;
    if (runModalJob(qt(label), [&, map = model.map()](const Progress& progress) {
            patch = editingScreens(map, screens, edit, progress);
        })) {
        model.edit(label, patch, cellsOfScreens(model.map(), screens));
        emit model.said(qt(label + ": " + toString(patch)));
    }
}

/// Gives each screen its own choice from the patterns.
void restamp(EditorModel& model, std::span<const Pattern> patterns) {
    editScreens(model, "Restamp", [patterns](const Map& map, Screen screen) {
        const Pattern& pattern =
            patterns[QRandomGenerator::global()->bounded(static_cast<int>(patterns.size()))];
        return restampingScreen(map, screen, pattern, QRandomGenerator::global()->generate());
    });
}

void reshape(EditorModel& model, const QString& label, const std::optional<Map>& after) {
    if (after) {
        model.edit(label.toStdString(), Patch::between(model.map(), *after));
    } else {
        emit model.said(QObject::tr("A world has from 1 to %1 screens a side.").arg(kMaxSide));
    }
}

/// Tank Combat's shape is fixed, so these are for `rooms` alone.
/// The shape of a linked map or of one space is its source's to change.
bool canReshape(const Map& map) {
    return !map.profile.hasFixedShape && map.geometry().hasScreens() && !map.settings.link;
}

void addShapeActions(QMenu* menu, EditorModel& model, const auto& onScreen) {
    QList<QAction*> added;
    for (const Compass side : kCompassOrder) {
        const QString name = qt(toString(side));
        const QString label =
            QObject::tr("Add a %1 to the %2")
                .arg(stepToward(side).dy != 0 ? "Row" : "Column", name.left(1).toUpper() + name.mid(1));
        added.append(Actions::add(
            menu,
            {"add-" + name,
             label,
             {},
             "Adds solid screens beside the selected screen, or else at the world's edge"},
            [&model, side, label] {
                model.workspace().release();
                const Size count = model.map().geometry().screenCount;
                const Screen edge{side == Compass::East ? count.width - 1 : 0,
                                  side == Compass::South ? count.height - 1 : 0};
                reshape(
                    model, label,
                    withScreensAdded(model.map(), model.workspace().currentScreen().value_or(edge), side));
            }));
    }
    for (const Line line : {Line::Row, Line::Column}) {
        const QString label = line == Line::Row ? QObject::tr("Remove Row") : QObject::tr("Remove Column");
        added.append(Actions::add(
            menu, {line == Line::Row ? "remove-row" : "remove-column", label},
            onScreen([&model, line, label](Screen screen) {
                const Screen start = model.map().geometry().screenOf(model.map().firstStart());
                const std::optional<Map> after = withScreensRemoved(model.map(), screen, line);
                reshape(model, label, after);
                if (after && (line == Line::Row ? start.row == screen.row : start.column == screen.column)) {
                    emit model.said(QObject::tr("The start was there, and has moved to %1")
                                        .arg(qt(toString(after->firstStart()))));
                }
            })));
    }
    added.append(Actions::addToggle(menu, {"wrap", "The World &Wraps"}, false, [&model](bool on) {
        model.workspace().release();
        reshape(model, on ? "Wrap the world" : "Stop wrapping the world", withWrap(model.map(), on));
    }));
    const auto refresh = [added, &model] {
        for (QAction* action : added) {
            action->setEnabled(canReshape(model.map()));
        }
        added.back()->setChecked(model.map().geometry().wraps);
    };
    QObject::connect(&model, &EditorModel::documentChanged, menu, refresh);
    refresh();
}

} // namespace

void addScreenActions(Actions& actions, EditorModel& model) {
    const auto onScreen = [&model](const std::function<void(Screen)>& perform) {
        return [&model, perform] {
            model.workspace().release();
            if (const std::optional<Screen> screen = model.workspace().currentScreen()) {
                perform(*screen);
            } else {
                askForScreen(model);
            }
        };
    };
    QMenu* menu = actions.menu(Actions::Menu::Screen);
    Actions::add(menu, {"copy-screen", "&Copy Screen", "Ctrl+Shift+C"}, onScreen([&](Screen screen) {
                     copyToClipboard(model, Piece::of(model.map(), model.map().geometry().cellsOf(screen)));
                     emit model.said(QObject::tr("Copied %1").arg(qt(model.map().nameOf(screen))));
                 }));
    Actions::add(menu,
                 {"paste-screen", "&Paste Screen", "Ctrl+Shift+V",
                  "Replaces the inside of the screen, keeping its doors"},
                 onScreen([&](Screen screen) { pasteScreen(model, screen); }));
    Actions::add(menu,
                 {"clear-screen", "C&lear Screens", "Shift+Del",
                  "Empties the inside of each selected screen, keeping its doors"},
                 [&] { editScreens(model, "Clear", clearingScreen); });
    Actions::add(menu,
                 {"fill-screen",
                  "Make Screens &Solid",
                  {},
                  "Fills each selected screen with walls, and closes the doors into it"},
                 [&] { editScreens(model, "Fill", fillingScreen); });

    QMenu* patterns = menu->addMenu(QObject::tr("&Restamp"));
    patterns->menuAction()->setObjectName("restamp");
    Actions::add(
        patterns,
        {"restamp-any", "Any Pattern", "Ctrl+R", "Regenerates each selected screen, keeping its doors"},
        [&] { restamp(model, allPatterns()); });
    patterns->addSeparator();
    for (const Pattern& pattern : allPatterns()) {
        const QString name = qt(pattern.name);
        Actions::add(patterns, {"restamp-" + name, name.left(1).toUpper() + name.mid(1)}, [&] {
            restamp(model, {&pattern, 1});
        });
    }
    menu->addSeparator();
    addShapeActions(menu, model, onScreen);
}

} // namespace mapkiln
