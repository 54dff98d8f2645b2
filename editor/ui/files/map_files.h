#pragma once

#include "editor/ui/files/disk_watch.h"
#include "formats/maps/import.h"

namespace mapkiln {

/// New, open, save and bake, with the questions and messages that go with them.
class MapFiles final : public QObject {
public:
    /// When to ask how a file is to be read.
    enum class Asking { IfUnclear, Always };

    MapFiles(EditorModel& model, QWidget& window);

    void makeNew();
    void chooseAndOpen(Asking asking);
    /// Whatever goes wrong is shown, and then nothing has changed.
    void open(const std::filesystem::path& path, Asking asking = Asking::IfUnclear);
    /// Asks nothing, and throws a `FileError`.  A file that holds more than the map is imported: Save asks
    /// for another.
    void adopt(const SourceFile& file, const ImportOptions& options = {});
    /// These two tell whether it was saved.
    bool save();
    bool saveAs();
    void exportAs();
    void bake();
    /// Asks about unsaved edits, and tells whether the map may be put away.
    bool mayClose();

    /// For the title.
    QString name() const;
    static QStringList recentFiles();

private:
    const std::filesystem::path& source() const { return model_.document().source(); }
    bool saveTo(const std::filesystem::path& path);

    EditorModel& model_;
    QWidget& window_;
    DiskWatch watch_;
};

} // namespace mapkiln
