#include "editor/core/document.h"

#include "formats/art/art.h"
#include "formats/writing/save_map.h"

namespace mapkiln {

BakeOptions Document::editingBakeOptions(const Progress& progress) {
    return {.cpu = {}, .maxPointsAtOnce = kQuickL2Points, .progress = progress};
}

Document::Document(Map map) : baker_(std::move(map), editingBakeOptions()), saved_(baker_.map()) {}

void Document::notify(Change change) const {
    if (listener_) {
        listener_(change);
    }
}

void Document::apply(const Patch& patch) {
    if (!patch.empty()) {
        baker_.apply(patch, editingBakeOptions());
        notify(patch.shape ? Change::Replaced : Change::Edited);
    }
}

void Document::pollL2() {
    if (l2Worker_.poll(baker_)) {
        notify(Change::Baked);
    }
}

void Document::edit(std::string label, const Patch& patch) {
    extendStep(patch);
    finishStep(std::move(label));
}

void Document::extendStep(const Patch& patch) {
    openStep_ = openStep_.then(patch);
    apply(patch);
}

void Document::finishStep(std::string label) {
    if (!openStep_.empty()) {
        history_.push({std::move(label), std::exchange(openStep_, {})});
        notify(Change::HistoryOrFile);
    }
}

void Document::cancelStep() {
    apply(std::exchange(openStep_, {}).reversed());
}

void Document::undo() {
    if (canUndo()) {
        moveInHistory(history_.position() - 1);
    }
}

void Document::redo() {
    if (canRedo()) {
        moveInHistory(history_.position() + 1);
    }
}

void Document::moveInHistory(std::size_t position) {
    cancelStep();
    apply(history_.moveTo(position));
    notify(Change::HistoryOrFile);
}

void Document::reset(Map map) {
    baker_ = Baker(std::move(map), editingBakeOptions());
    history_ = {};
    openStep_ = {};
    path_.clear();
    source_.clear();
    base_.reset();
    saved_.reset();
    isFileDifferent_ = false;
    files_ = {};
}

void Document::setBase(DiskVersion version) {
    files_.noteRead(version.file, version.import);
    source_ = version.file.path;
    path_ = version.isSavable ? source_ : "";
    saved_ = version.import.map;
    base_ = std::move(version);
    isFileDifferent_ = false;
}

void Document::replace(Map map) {
    reset(std::move(map));
    saved_ = baker_.map();
    notify(Change::Replaced);
}

void Document::open(DiskVersion version) {
    reset(version.import.map);
    setBase(std::move(version));
    notify(Change::Replaced);
}

void Document::recover(UnsavedWork work) {
    std::optional<DiskVersion> base;
    if (work.base && !work.path.empty()) {
        base = DiskVersion::of({work.path, *work.base});
    }
    reset(std::move(work.map));
    if (base) {
        setBase(std::move(*base));
    } else if (!work.path.empty()) {
        // With no base, whatever the file now holds counts as a change.
        path_ = source_ = work.path;
        files_.allowReplacing(path_, std::nullopt);
    }
    notify(Change::Replaced);
}

UnsavedWork Document::unsavedWork() const {
    return {map(), path_, base_ && !path_.empty() ? FileContents(base_->file.bytes) : std::nullopt};
}

void Document::rebase(DiskVersion version, const Map& result, std::string label) {
    const Patch patch = Patch::between(map(), result);
    setBase(std::move(version));
    edit(std::move(label), patch);
    notify(Change::HistoryOrFile);
}

void Document::saveAs(const std::filesystem::path& path) {
    const auto moveArt = [from = path_.parent_path(), to = path.parent_path()](Settings& settings) {
        settings.art = rebased(settings.art, from, to);
    };
    Map moved = map();
    moveArt(moved.settings);
    SavedMap saved = saveMap(files_, moved, path, formatToSave(files_, path));

    history_.amendSettings(moveArt);
    setBase(
        {{std::filesystem::absolute(path).lexically_normal(), std::move(saved.bytes)}, {}, {moved}, true});
    apply(Patch::between(map().settings, moved.settings));
    notify(Change::HistoryOrFile);
}

void Document::setFileDifferent(bool isDifferent) {
    if (std::exchange(isFileDifferent_, isDifferent) != isDifferent) {
        notify(Change::HistoryOrFile);
    }
}

} // namespace mapkiln
