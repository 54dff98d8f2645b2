#pragma once

#include "bake/baker/baker.h"
#include "editor/core/files/autosave.h"
#include "editor/core/files/disk_version.h"
#include "editor/core/history.h"
#include "editor/core/l2_worker.h"
#include "editor/core/proof_worker.h"
#include "formats/writing/file_store.h"

#include <filesystem>
#include <functional>

namespace mapkiln {

/// The map being edited, with its tables, its history and its file. It does not depend on Qt.
class Document {
public:
    enum class Change {
        /// A patch was applied.
        Edited,
        /// The whole map was replaced, or its shape changed.
        Replaced,
        /// Only the undo history or the file state changed.
        HistoryOrFile,
        /// A background L2 bake or proof has finished or failed.
        Baked,
    };

    explicit Document(Map map);

    /// Sets the only listener, which is called after the change.
    void onChange(std::function<void(Change)> listener) { listener_ = std::move(listener); }

    /// Runs a bake that takes long, and returns false if it was cancelled.
    using LongBakeRunner = std::function<bool(const std::function<void(const Progress&)>& bake)>;
    /// Sets what runs the bake for a large edit, a large undo or a large map. If that is cancelled, nothing
    /// changes. By default it runs on this thread.
    void onLongBake(LongBakeRunner runner) { runLongBake_ = std::move(runner); }

    const Baker& baked() const { return baker_; }
    const Map& map() const { return baker_.map(); }
    const History& history() const { return history_; }

    /// Every edit bakes L1 (routes within a screen) at once, but leaves a large L2 (routes between screens)
    /// to another thread, so that painting stays smooth.
    static BakeOptions editingBakeOptions(const Progress& progress = {});
    bool awaitsL2() const { return baker_.tables().awaitedGraph() != nullptr && !l2Failure(); }
    int l2Percent() const { return l2Worker_.percent(); }
    /// A dungeon's proof is always left to another thread.
    bool awaitsJobs() const { return awaitsL2() || (baker_.awaitsProof() && !proofFailure()); }
    /// Call regularly while either is pending. Never blocks.
    void pollJobs();
    /// Why a job failed. It is no longer awaited, and runs again only after an edit that changes its input.
    std::optional<std::string> l2Failure() const { return l2Worker_.failure(baker_); }
    std::optional<std::string> proofFailure() const { return proofWorker_.failure(baker_); }
    /// For tests: substitutes for the work that the background jobs do.
    void setL2Bake(L2Worker::Bake bake) { l2Worker_.setBake(std::move(bake)); }
    void setProver(ProofWorker::Prove prove) { proofWorker_.setProve(std::move(prove)); }

    /// Applies a patch as one undo step. An empty patch is ignored.
    void edit(std::string label, const Patch& patch);

    /// Applies part of a step at once, so that findings follow a stroke while it is drawn.
    void extendStep(const Patch& patch);
    void finishStep(std::string label);
    void cancelStep();
    /// What has been applied of a step that is not finished.
    const Patch& openStep() const { return openStep_; }

    bool canUndo() const { return history_.position() > 0; }
    bool canRedo() const { return history_.position() < history_.steps().size(); }
    void undo();
    void redo();
    void moveInHistory(std::size_t position);

    /// Where the map is saved. Empty if it has no file, or was imported from one that holds more than the
    /// map.
    const std::filesystem::path& path() const { return path_; }
    /// The file that the map was read from or last saved to, imported or not.
    const std::filesystem::path& source() const { return source_; }
    /// The version of that file which the edits began from. Empty for a new map, or if unknown.
    const std::optional<DiskVersion>& base() const { return base_; }
    /// Tracks the files that this document has read. Exports, replays and bakes are written through it too.
    FileStore& files() { return files_; }

    /// Whether the map differs from what it was when it was opened or last saved.
    bool hasEdits() const { return map() != saved_; }
    /// Whether the map's walls differ from the walls on disk.
    bool hasWallEdits() const { return !base_ || map().terrain != base_->import.map.terrain; }
    /// The other tools' files that the map is an edit of. Nothing for a native map, or once it is unlinked or
    /// reshaped.
    std::optional<Sources> sources() const;
    /// Throws a `FileError` if saving the map to this path would drop something that is held for an absent
    /// level.
    void requireRoomForAbsent(const std::filesystem::path& path) const;
    /// Whether closing it would lose anything.
    bool isModified() const { return isFileDifferent_ || hasEdits(); }
    /// Whether the file on disk is known to differ from the base, or to be gone.
    void setFileDifferent(bool isDifferent);

    // These three clear the undo history.
    void replace(Map map);
    /// Returns false if it was cancelled.
    bool open(DiskVersion version);
    void recover(UnsavedWork work);
    UnsavedWork unsavedWork() const;

    /// Makes a newer version of the file the base, and changes the map to `result` in one undo step. A change
    /// in the sources is no part of that step: the edits and their history are first carried over to the new
    /// sources.
    void rebase(DiskVersion version, const Map& result, std::string label);
    /// Throws a `WriteConflict` or another `FileError`, leaving the document unchanged.
    void saveAs(const std::filesystem::path& path);

private:
    void apply(const Patch& patch);
    void notifyOf(const Patch& patch) const;
    /// Each of these returns false if it was cancelled.
    bool bakeStep(const Patch& patch);
    bool reset(Map map);
    void setBase(DiskVersion version);
    void notify(Change change) const;

    Baker baker_;
    L2Worker l2Worker_;
    ProofWorker proofWorker_;
    History history_;
    Patch openStep_;
    std::filesystem::path path_;
    std::filesystem::path source_;
    std::optional<DiskVersion> base_;
    std::optional<Map> saved_;
    bool isFileDifferent_ = false;
    FileStore files_;
    std::function<void(Change)> listener_;
    LongBakeRunner runLongBake_ = [](const auto& bake) {
        bake({});
        return true;
    };
};

} // namespace mapkiln
