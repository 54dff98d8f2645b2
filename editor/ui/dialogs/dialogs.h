#pragma once

#include "bake/derived/baker.h"
#include "formats/maps/import.h"

#include <QDialog>
#include <QDialogButtonBox>

#include <filesystem>

namespace mapkiln {

class EditorModel;

// Each returns nothing if it is cancelled.

std::optional<Map> askForNewMap(QWidget* parent);
/// The returned options are known to import the file successfully.
std::optional<ImportOptions> askHowToImport(QWidget* parent, const SourceFile& file);
std::optional<CellRect> askWhereToGo(QWidget* parent, const Geometry& geometry);
void askAndBake(QWidget* parent, EditorModel& model);

/// Lists every action of the window's menus that has a key, and the gestures.
void showShortcuts(QWidget* window);
void showAbout(QWidget* parent);

/// Cancel, and a default button that accepts the dialog.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& accept);

} // namespace mapkiln
