#pragma once

#include "editor/ui/editor_model.h"

namespace mapkiln {

/// The map that batches are compared with. It is kept among the user's application data, under the path of
/// the map's file, and comes back when that file is opened. A file that has none takes over the one in use,
/// if it has the same shape, so that a variant can be compared.
class Baseline final : public QObject {
    Q_OBJECT

public:
    explicit Baseline(EditorModel& model);

    const std::optional<Map>& map() const { return map_; }

    /// Makes the baseline the map as it is now.
    void keep();
    void drop();
    /// Makes the baseline in use, or the lack of one, this file's own.
    void store();

signals:
    void changed();

private:
    void followFile(bool isAnotherMap);
    Autosave copyOnDisk() const;

    EditorModel& model_;
    std::optional<Map> map_;
    /// Empty if the map has no file.
    std::filesystem::path file_;
};

} // namespace mapkiln
