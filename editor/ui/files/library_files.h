#pragma once

#include "editor/ui/editor_model.h"

#include <QDir>
#include <QWidget>

namespace mapkiln {

/// A kind of file that is kept for use in any map, such as a stamp.
struct LibraryKind {
    /// "Stamp", as in a dialog's title.
    QString noun;
    /// Where such files are listed from. Its name filter is their ending.
    QDir folder;
};

std::optional<std::filesystem::path> askWhichToOpen(QWidget& window, const LibraryKind& kind);

/// Asks where, and writes what `contents` gives for a file in that folder.
void askAndSave(QWidget& window, EditorModel& model, const LibraryKind& kind, const QString& name,
                const std::function<std::string(const std::filesystem::path& folder)>& contents);

} // namespace mapkiln
