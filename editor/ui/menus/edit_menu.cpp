#include "editor/core/fixing.h"
#include "editor/ui/jobs/fix_proposal.h"
#include "editor/ui/menus/clipboard.h"
#include "editor/ui/menus/menus.h"

namespace mapkiln {

namespace {

void followModel(const Actions& actions, const EditorModel& model) {
    const Document& document = model.document();
    const History& history = document.history();
    actions["undo"]->setEnabled(document.canUndo());
    actions["undo"]->setText(
        document.canUndo() ? QObject::tr("&Undo %1").arg(qt(history.steps()[history.position() - 1].label))
                           : QObject::tr("&Undo"));
    actions["redo"]->setEnabled(document.canRedo());
    actions["redo"]->setText(document.canRedo()
                                 ? QObject::tr("&Redo %1").arg(qt(history.steps()[history.position()].label))
                                 : QObject::tr("&Redo"));
    actions["fix-all"]->setEnabled(countFindings(model.baked().findings()).errors > 0);
    const bool hasSelection = model.workspace().marks().selection.has_value();
    actions["erase"]->setEnabled(hasSelection || model.workspace().marks().entity);
    for (const char* id : {"cut", "copy", "protect", "unprotect"}) {
        actions[id]->setEnabled(hasSelection);
    }
    for (const char* id : {"flip-across", "flip-down", "rotate", "rotate-back"}) {
        actions[id]->setEnabled(hasSelection || model.workspace().pasting());
    }
}

} // namespace

void addEditActions(Actions& actions, EditorModel& model) {
    constexpr auto kEdit = Actions::Menu::Edit;
    Workspace& workspace = model.workspace();
    actions.add(kEdit, {"undo", "&Undo", "Ctrl+Z"}, [&] { workspace.editDocument().undo(); });
    actions.add(kEdit, {"redo", "&Redo", "Ctrl+Shift+Z; Ctrl+Y"}, [&] { workspace.editDocument().redo(); });
    actions.separate(kEdit);
    actions.add(kEdit, {"cut", "Cu&t", "Ctrl+X"}, [&] {
        copyToClipboard(model, *workspace.marks().selection);
        workspace.eraseSelection();
    });
    actions.add(kEdit, {"copy", "&Copy", "Ctrl+C", "Copies the selection as rows of # and ."},
                [&] { copyToClipboard(model, *workspace.marks().selection); });
    actions.add(kEdit, {"paste", "&Paste", "Ctrl+V", "Click to place it"}, [&] {
        if (std::optional<Piece> piece = pieceOnClipboard(model)) {
            workspace.paste(std::move(*piece));
        }
    });
    actions.add(kEdit, {"erase", "&Erase Selection", "Del"}, [&] { workspace.eraseSelection(); });
    for (const bool protects : {true, false}) {
        const QString label = protects ? "Protect Selection" : "Unprotect Selection";
        actions.add(
            kEdit,
            {protects ? "protect" : "unprotect", label, {}, "No fix or restamp changes a protected cell"},
            [&, label, protects] {
                model.edit(label.toStdString(),
                           Patch::filling(model.map(), MapLayer::Protection,
                                          workspace.marks().selection->cells(), protects ? 1 : 0));
            });
    }
    actions.separate(kEdit);
    actions.add(kEdit, {"select-all", "Select &All", "Ctrl+A"},
                [&] { workspace.select(Piece::of(model.map(), model.browser().shown())); });
    actions.add(
        kEdit,
        {"cancel", "Cancel or Deselect", "Esc", "Cancels the drag or the paste, or clears the selection"},
        [&] {
            workspace.cancel();
            model.setHighlight({});
        });
    actions.separate(kEdit);
    actions.add(kEdit, {"flip-across", "Flip &Horizontally", "X"}, [&] { workspace.turn(Turn::FlipAcross); });
    actions.add(kEdit, {"flip-down", "Flip &Vertically", "Y"}, [&] { workspace.turn(Turn::FlipDown); });
    actions.add(kEdit, {"rotate", "Rotate Right", "Z"}, [&] { workspace.turn(Turn::Clockwise); });
    actions.add(kEdit, {"rotate-back", "Rotate Left", "Shift+Z"},
                [&] { workspace.turn(Turn::Anticlockwise); });
    actions.separate(kEdit);
    actions.add(kEdit,
                {"fix-all", "&Fix All Errors…", "Ctrl+Shift+F",
                 "Shows one change that fixes every error and leaves as few warnings as it can"},
                [&] {
                    workspace.release();
                    proposeFixing(
                        model, "Fix all errors",
                        [newOpenings = model.problems().newOpenings](Baker& baked, const Progress& progress) {
                            return fixAllErrors(baked, newOpenings, progress);
                        });
                });

    for (const auto signal : {&EditorModel::documentChanged, &EditorModel::toolChanged}) {
        QObject::connect(&model, signal, actions.menu(kEdit), [&] { followModel(actions, model); });
    }
    followModel(actions, model);
}

} // namespace mapkiln
