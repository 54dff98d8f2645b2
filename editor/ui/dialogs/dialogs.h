#pragma once

#include "bake/derived/baker.h"
#include "formats/maps/import.h"

#include <QDialog>
#include <QDialogButtonBox>

#include <filesystem>

namespace mapkiln {

// Each gives nothing if it is cancelled.

std::optional<Map> askForNewMap(QWidget* parent);
/// The options that it gives are known to read the file.
std::optional<ImportOptions> askHowToImport(QWidget* parent, const SourceFile& file);
std::optional<CellRect> askWhereToGo(QWidget* parent, const Geometry& geometry);
/// Gives a sentence on what was written. `source` is the map's file, if it has one.
std::optional<QString> askAndBake(QWidget* parent, const Baker& baked, const std::filesystem::path& source,
                                  const std::filesystem::path& gameArt);

/// Lists every action of the window's menus that has a key, and the gestures.
void showShortcuts(QWidget* window);
void showAbout(QWidget* parent);

/// Cancel, and a default button that accepts the dialog.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& accept);

} // namespace mapkiln
