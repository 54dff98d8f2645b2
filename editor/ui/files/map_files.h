#pragma once

#include "editor/ui/files/disk_watch.h"
#include "formats/maps/import_options.h"

namespace mapkiln {

/// New, open, save and bake, with the questions and messages that go with them.
class MapFiles final : public QObject {
public:
    MapFiles(EditorModel& model, QWidget& window);

    void makeNew();
    void chooseAndOpen();
    /// Whatever goes wrong is shown, and then nothing has changed.
    void open(const std::filesystem::path& path);
    /// Opens a map that has been read from a file.
    void adopt(Map map, const std::filesystem::path& path);
    /// These two tell whether it was saved.
    bool save();
    bool saveAs();
    void bake();
    /// Asks about unsaved edits, and tells whether the map may be put away.
    bool mayClose();

    /// For the title.
    QString name() const;
    static QStringList recentFiles();

private:
    /// The document's file, or else the one it was imported from.
    std::filesystem::path source() const;
    bool saveTo(const std::filesystem::path& path);

    EditorModel& model_;
    QWidget& window_;
    DiskWatch watch_;
    std::filesystem::path importedFrom_;
};

} // namespace mapkiln
