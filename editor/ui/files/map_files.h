#pragma once

#include "editor/ui/files/disk_watch.h"
#include "formats/import/levels/import.h"

namespace mapkiln {

/// New, open, save and bake, with the questions and messages that go with them.
class MapFiles final : public QObject {
public:
    /// When to ask how a file is to be read.
    enum class ImportPrompt { IfUnclear, Always };

    MapFiles(EditorModel& model, QWidget& window);

    void makeNew();
    void chooseAndOpen(ImportPrompt prompt);
    /// On failure it shows the error and leaves the document unchanged.
    void open(const std::filesystem::path& path, ImportPrompt prompt = ImportPrompt::IfUnclear);
    /// Opens without prompting, and throws a `FileError` on failure. A file that holds more than the map is
    /// imported, so Save asks for a new path.
    void adopt(const SourceFile& file, const ImportOptions& options = {});
    /// These two return whether the map was saved.
    bool save();
    bool saveAs();
    void exportAs();
    /// Writes the changed walls of a linked or imported map into its sources.
    void writeBack();
    void settleAbsentLevels();
    void bake();
    /// Asks about unsaved edits, and returns whether the map may be closed.
    bool mayClose();

    /// For the title.
    QString name() const;
    static QStringList recentFiles();

private:
    /// Every action begins with this, so that text being typed and a drag in progress are part of the map.
    void finishEditing();
    const std::filesystem::path& source() const { return model_.document().source(); }
    bool saveTo(const std::filesystem::path& path);
    std::optional<std::filesystem::path> chooseMapFile(const QString& title,
                                                       const std::filesystem::path& like);
    /// Asks where to save a map that is linked to the file, and opens it.
    void link(const std::filesystem::path& from, const ImportOptions& options);

    EditorModel& model_;
    QWidget& window_;
    DiskWatch watch_;
};

} // namespace mapkiln
