#pragma once

#include "bake/derived/baker.h"
#include "editor/core/history.h"
#include "editor/core/l2_worker.h"

#include <filesystem>
#include <functional>

namespace mapkiln {

/// The map being edited, with its tables, its history and its file. It knows no widget.
class Document {
public:
    enum class Change {
        /// A patch was applied.
        Edited,
        /// It is another map altogether, or has another shape.
        Replaced,
        /// Only the history or the file is different.
        Recorded,
        /// A deferred L2 has arrived, and with it the findings that need it.
        Baked,
    };

    explicit Document(Map map);

    /// The one listener. It is called after the change.
    void onChange(std::function<void(Change)> listener) { listener_ = std::move(listener); }

    const Baker& baked() const { return baker_; }
    const Map& map() const { return baker_.map(); }
    const History& history() const { return history_; }

    /// Every edit bakes L1 at once, but leaves a large L2 to another thread, so that painting stays fluid.
    static Effort whileEditing();
    bool awaitsL2() const { return baker_.tables().awaitedGraph() != nullptr; }
    int l2Percent() const { return l2Worker_.percent(); }
    /// To be called often while L2 is awaited. It never waits.
    void tendL2();
    /// For whatever needs all the tables and findings.
    void finishL2();

    /// Makes a patch one step of the history. An empty one is ignored.
    void edit(std::string label, const Patch& patch);

    /// Applies part of a step at once, so that findings follow a stroke while it is drawn.
    void extendStep(const Patch& patch);
    void finishStep(std::string label);
    void cancelStep();

    bool canUndo() const { return history_.position() > 0; }
    bool canRedo() const { return history_.position() < history_.steps().size(); }
    void undo();
    void redo();
    void moveInHistory(std::size_t position);

    /// Empty until the map has a file.
    const std::filesystem::path& path() const { return path_; }
    /// Whether the map differs from what was last opened or saved.
    bool isModified() const { return map() != saved_; }

    /// Starts afresh on a map, which is as it stands in the file if one is given.
    void replace(Map map, std::filesystem::path path = {});
    /// The file does not hold this map after all, so it counts as modified until it is saved.
    void forgetSaved();
    /// Throws a `FileError`, and then nothing has changed.
    void saveAs(const std::filesystem::path& path);

private:
    void apply(const Patch& patch);
    void tell(Change change) const;

    Baker baker_;
    L2Worker l2Worker_;
    History history_;
    Patch openStep_;
    std::filesystem::path path_;
    std::optional<Map> saved_;
    std::function<void(Change)> listener_;
};

} // namespace mapkiln
