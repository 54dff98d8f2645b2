#include "editor/ui/files/conflict_questions.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/look/icons.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/playtest/play_controls.h"
#include "formats/io/file_error.h"
#include "formats/native/replay_json.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QEvent>
#include <QFileDialog>
#include <QMenu>
#include <QPainter>
#include <QShortcut>

#include <utility>

namespace mapkiln {

namespace {

QIcon dotIcon(Colour colour) {
    QPixmap dot(48, 48);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(qt(colour));
    painter.drawEllipse(8, 8, 32, 32);
    return dot;
}

void saveOrLoadReplay(QWidget& parent, EditorModel& model, QFileDialog::AcceptMode mode) {
    model.playtest().setRunning(false);
    const bool saves = mode == QFileDialog::AcceptSave;
    QFileDialog dialog(&parent, saves ? QObject::tr("Save Replay") : QObject::tr("Load Replay"),
                       nameOf(model.document().path().parent_path()), QObject::tr("Replays (*.json)"));
    dialog.setAcceptMode(mode);
    dialog.setDefaultSuffix("replay.json");
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        const std::filesystem::path path = pathFromQString(dialog.selectedFiles().front());
        if (saves) {
            Replay replay;
            if (!runModalJob(QObject::tr("Playing the replay to its end…"), [&](const Progress& progress) {
                    replay = model.playtest().recording(progress);
                })) {
                return;
            }
            FileStore& files = model.workspace().files();
            const auto write = [&] { files.write({path, OutputKind::Other, writeReplay(replay)}); };
            if (const WriteOutcome outcome = writeWithPrompts(files, write, writeQuestion(parent));
                outcome != WriteOutcome::Written) {
                return outcome == WriteOutcome::WantsAnotherPath ? saveOrLoadReplay(parent, model, mode)
                                                                 : void();
            }
            emit model.said(QObject::tr("Saved %1 ticks; the final state's hash is %2")
                                .arg(replay.ticks)
                                .arg(*replay.hash, 8, 16, QChar('0')));
        } else {
            model.playtest().load(readReplay(readFile(path), model.map()));
        }
    } catch (const FileError& error) {
        showError(&parent,
                  saves ? QObject::tr("The replay was not saved.")
                        : QObject::tr("The replay could not be loaded."),
                  error.what());
    }
}

/// Exists while a dock is full screen, and restores it on Esc or when it is closed.
class FullScreen final : public QObject {
public:
    explicit FullScreen(QDockWidget& dock)
        : QObject(&dock), dock_(dock), wasFloating_(dock.isFloating()),
          place_(dock.mapToGlobal(QPoint()), dock.size()), escape_(new QShortcut(Qt::Key_Escape, &dock)) {
        setObjectName("full-screen-state");
        // Hidden meanwhile, as a window manager can lose a window that is shown, withdrawn and shown at once.
        dock.hide();
        dock.setFloating(true);
        dock.setWindowFlags(Qt::Window);
        dock.showFullScreen();
        dock.installEventFilter(this);
        connect(escape_, &QShortcut::activated, this, &FullScreen::leave);
    }

    void leave() {
        setObjectName({});
        dock_.removeEventFilter(this);
        dock_.hide();
        dock_.setWindowState(Qt::WindowNoState);
        // Docking remembers where it last floated, which must not be the whole screen.
        dock_.setGeometry(place_);
        dock_.setFloating(false);
        dock_.setFloating(wasFloating_);
        dock_.show();
        escape_->deleteLater();
        deleteLater();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Close) {
            event->ignore();
            leave();
        }
        return event->type() == QEvent::Close;
    }

private:
    QDockWidget& dock_;
    bool wasFloating_;
    QRect place_;
    QShortcut* escape_;
};

void toggleFullScreen(QWidget& pane) {
    auto* dock = qobject_cast<QDockWidget*>(pane.parentWidget());
    if (auto* state = dock->findChild<QObject*>("full-screen-state")) {
        static_cast<FullScreen*>(state)->leave();
    } else {
        new FullScreen(*dock);
    }
    pane.activateWindow();
    pane.setFocus();
}

void addFollowActions(QMenu* menu, const EditorModel& model, PlayView& view) {
    auto* group = new QActionGroup(menu);
    const auto add = [&](const Actions::Spec& spec, std::optional<Subject> subject) {
        QAction* action = group->addAction(Actions::addToggle(menu, spec, false, [&view, subject](bool) {
            view.rig.follow(subject);
            view.screen.resumeFollowing();
            emit view.changed();
        }));
        const auto refresh = [&, action, subject] {
            const Game& game = model.playtest().game();
            action->setVisible(!subject || (subject->tank ? *subject->tank < std::ssize(game.tanks())
                                                          : game.walker().has_value()));
            if (view.rig.subject() == subject) {
                action->setChecked(true);
            }
        };
        QObject::connect(&model, &EditorModel::played, action, refresh);
        QObject::connect(&view, &PlayView::changed, action, refresh);
        refresh();
        return action;
    };
    add({"follow-none", "Free View", "Alt+0"}, std::nullopt);
    for (TankNumber tank = 0; tank < std::ssize(kTankColours); ++tank) {
        add({QString("follow-%1").arg(tank), QObject::tr("Follow Tank %1").arg(tank),
             QString("Alt+%1").arg(tank + 1)},
            Subject{tank})
            ->setIcon(dotIcon(kTankColours[tank]));
    }
    add({"follow-walker", "Follow the Walker", "Alt+5"}, Subject{});
}

void addWalkActions(QMenu* menu, EditorModel& model) {
    const auto add = [&](const Actions::Spec& spec, EditorModel::Walk which) {
        QAction* action = Actions::add(menu, spec, [&model, which] { model.walk(which); });
        const auto refresh = [&model, action, which] {
            action->setVisible(model.map().profile.player == Player::Walker);
            action->setEnabled(model.playOf(which) != nullptr);
        };
        QObject::connect(&model, &EditorModel::mapChanged, action, refresh);
        refresh();
    };
    add({"walk-solution", "Walk the Solution", "F4", "The walker takes the shortest way to a goal"},
        EditorModel::Walk::Solution);
    add({"walk-soft-lock", "Walk into the Soft Lock", "Shift+F4",
         "The walker plays until no goal can be reached any more"},
        EditorModel::Walk::SoftLock);
}

void addViewToggles(QMenu* menu, PlayView& view) {
    const auto add = [&](QMenu* where, const Actions::Spec& spec, bool& value) {
        QAction* action = Actions::addToggle(where, spec, value, [&](bool on) {
            value = on;
            emit view.changed();
        });
        QObject::connect(&view, &PlayView::changed, action, [action, &value] { action->setChecked(value); });
    };
    add(menu, {"flat", "One-Screen View", "F7", "Flat, and exactly one screen, as a player would see it"},
        view.isFlat);
    add(menu,
        {"paint-here", "Paint in the Playtest", "F8",
         "The left and right buttons use the current tool, and the middle one pans"},
        view.paints);
    QMenu* look = menu->addMenu(QObject::tr("&Look"));
    auto* looks = new QActionGroup(look);
    for (const auto& [kind, spec] :
         {std::pair(Look::Game,
                    Actions::Spec{"look-game",
                                  "As in the game",
                                  {},
                                  "The game's own light, levels of detail and edge of the world"}),
          std::pair(
              Look::Daylight,
              Actions::Spec{"look-daylight",
                            "Daylight",
                            {},
                            "Bright and easy to read, and a wrapping world continues past its edges"})}) {
        QAction* action =
            Actions::addToggle(look, spec, view.settings.look == kind, [&view, chosen = kind](bool) {
                view.settings.look = chosen;
                emit view.changed();
            });
        looks->addAction(action);
        QObject::connect(&view, &PlayView::changed, action,
                         [action, &view, own = kind] { action->setChecked(view.settings.look == own); });
    }
    look->addSeparator();
    add(look, {"town", "Town", {}, "Without it, walls are plain blocks"}, view.settings.town);
    add(look, {"trees", "Trees"}, view.settings.trees);
    add(look, {"lights", "Lights", {}, "On mites, bolts and bursts"}, view.settings.lights);
    add(look, {"boxes", "Boxes", {}, "Draws each object as a box, rather than as its mesh"},
        view.settings.boxes);
    add(look, {"play-findings", "Findings", {}, "Outlines the cells of errors and warnings"},
        view.showsFindings);
    add(look, {"play-minimap", "Minimap"}, view.showsMinimap);
    add(look, {"interpolate", "Smooth motion", {}, "Interpolates movement between ticks"},
        view.settings.interpolates);
    add(look,
        {"adapt-scale",
         "Adaptive quality",
         {},
         "While frames are slow, renders smaller and with less detail"},
        view.settings.adaptsQuality);
    add(look, {"full-quality", "Full quality", {}, "Draws every detail, even if frames are slow"},
        view.settings.fullQuality);
    add(look,
        {"slide", "Slide screens", {}, "The one-screen view slides to the next screen, rather than flipping"},
        view.slides);
    look->addSeparator();
    auto* shadows = new QActionGroup(look);
    for (const auto& [kind, name] : {std::pair(Shadows::Off, "No"), std::pair(Shadows::Hard, "Hard"),
                                     std::pair(Shadows::Soft, "Soft")}) {
        shadows->addAction(Actions::addToggle(
            look, {"shadows-" + QString(name).toLower(), QObject::tr("%1 shadows").arg(name)},
            view.settings.shadows == kind, [&view, chosen = kind](bool) {
                view.settings.shadows = chosen;
                emit view.changed();
            }));
    }
}

} // namespace

void addPlayActions(Actions& actions, EditorModel& model, PlayView& view, QWidget& pane,
                    const std::function<std::optional<Cell>()>& pointedCell) {
    QMenu* menu = actions.menu(Actions::Menu::Play);
    Playtest& playtest = model.playtest();
    const auto add = [&](const Actions::Spec& spec, const std::function<void()>& command) {
        return Actions::add(menu, spec, [&model, command] {
            command();
            emit model.played();
        });
    };
    QAction* play =
        add({"play", "&Play or Pause", "F5"}, [&] { playtest.setRunning(!playtest.isRunning()); });
    QObject::connect(&model, &EditorModel::played, play, [&playtest, play, was = false]() mutable {
        if (std::exchange(was, playtest.isRunning()) != playtest.isRunning()) {
            play->setIcon(icon(was ? "pause" : "play"));
        }
    });
    add({"step", "&Step One Tick", "F6"}, [&] { playtest.step(); });
    add({"restart", "&Restart", "Shift+F5"}, [&] {
        playtest.restart();
        emit view.restarted();
    });
    add({"play-here", "Play from &Here", "Ctrl+F5",
         "Starts everyone at the cell pointed at or selected. The map is not changed."},
        [&, pointedCell] {
            const Workspace& workspace = model.workspace();
            std::optional<Cell> cell = workspace.pointer() ? workspace.pointer()->cell : pointedCell();
            cell =
                !cell && workspace.marks().selection ? workspace.marks().selection->bounds().centre() : cell;
            if (!cell || model.map().terrain.isWall(*cell)) {
                emit model.said(QObject::tr("Point at an open cell and press Ctrl+F5, or select one first."));
                return;
            }
            playtest.restart(model.map().geometry().locate(*cell));
            playtest.setRunning(true);
            pane.setFocus();
            emit view.restarted();
        });
    menu->addSeparator();
    addWalkActions(menu, model);
    menu->addSeparator();
    add({"save-replay", "Sa&ve Replay…", {}, "Saves everything played since the last restart"},
        [&] { saveOrLoadReplay(pane, model, QFileDialog::AcceptSave); });
    add({"load-replay", "L&oad Replay…"}, [&] { saveOrLoadReplay(pane, model, QFileDialog::AcceptOpen); });
    QAction* bringBack = add({"bring-back",
                              "&Bring Back the Recording",
                              {},
                              "Undoes or redoes to the map on which an edit set the recording aside"},
                             [&] { model.bringBackRecording(); });
    bringBack->setEnabled(false);
    QObject::connect(&model, &EditorModel::played, bringBack,
                     [&playtest, bringBack] { bringBack->setEnabled(!playtest.setAside().empty()); });
    menu->addSeparator();
    addFollowActions(menu, model, view);
    add({"frame-tank",
         "&Frame the Selected Tank",
         {},
         "F does this while the playtest has the keyboard focus"},
        [&] { emit view.frameRequested(); });
    menu->addSeparator();
    addViewToggles(menu, view);
    add({"full-screen", "Full Screen", "F11"}, [&] { toggleFullScreen(pane); });
    // A floating pane is a window of its own, which the menu bar's keys do not reach.
    pane.addActions(menu->actions());
    pane.addActions({actions["undo"], actions["redo"]});
}

} // namespace mapkiln
