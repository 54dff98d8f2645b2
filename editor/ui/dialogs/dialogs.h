#pragma once

#include "bake/baker/baker.h"
#include "formats/import/levels/import.h"

#include <QDialog>
#include <QDialogButtonBox>

#include <filesystem>

namespace mapkiln {

class EditorModel;

// Each returns nothing if it is cancelled.

std::optional<Map> askForNewMap(QWidget* parent);
struct ImportChoice {
    ImportOptions options;
    /// The user wants a linked map, and not a copy.
    bool links = false;
};
/// The returned options are known to import the file successfully.
std::optional<ImportChoice> askHowToImport(QWidget* parent, const SourceFile& file);
/// Asks, and then writes the changed walls of a linked or imported map into its sources. If they cannot go
/// there, it offers to unlink the map. Returns whether either was done.
bool askAndWriteBack(QWidget* parent, EditorModel& model);
/// Asks what is to become of all that the map holds for levels which its sources lack, and does that as one
/// step.
void askAboutAbsentLevels(QWidget* parent, EditorModel& model);
std::optional<CellRect> askWhereToGo(QWidget* parent, const Geometry& geometry, const PackedLevel* level);
void askAndBake(QWidget* parent, EditorModel& model);

/// Lists every action of the window's menus that has a key, and the gestures.
void showShortcuts(QWidget* window);
void showAbout(QWidget* parent);

/// Cancel, and a default button that accepts the dialog.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& accept);

} // namespace mapkiln
