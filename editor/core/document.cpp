#include "editor/core/document.h"

#include "formats/art/art.h"
#include "formats/maps/map_format.h"

namespace mapkiln {

Effort Document::whileEditing() {
    // L2 for this many edge points takes about a millisecond.
    return {.machine = {}, .mostPointsAtOnce = 400};
}

Document::Document(Map map) : baker_(std::move(map), whileEditing()), saved_(baker_.map()) {}

void Document::tell(Change change) const {
    if (listener_) {
        listener_(change);
    }
}

void Document::apply(const Patch& patch) {
    if (!patch.empty()) {
        baker_.apply(patch, whileEditing());
        tell(patch.shape ? Change::Replaced : Change::Edited);
    }
}

void Document::tendL2() {
    if (l2Worker_.tend(baker_)) {
        tell(Change::Baked);
    }
}

void Document::finishL2() {
    if (l2Worker_.finish(baker_)) {
        tell(Change::Baked);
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
        tell(Change::Recorded);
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
    tell(Change::Recorded);
}

void Document::replace(Map map, std::filesystem::path path) {
    baker_ = Baker(std::move(map), whileEditing());
    saved_ = baker_.map();
    path_ = std::move(path);
    history_ = {};
    openStep_ = {};
    tell(Change::Replaced);
}

void Document::saveAs(const std::filesystem::path& path) {
    Map moved = map();
    const auto rebase = [&](Settings& settings) {
        settings.art = rebased(settings.art, path_.parent_path(), path.parent_path());
    };
    rebase(moved.settings);
    saveMap(moved, path);
    history_.amendSettings(rebase);
    saved_ = moved;
    path_ = path;
    apply(Patch::between(map().settings, moved.settings));
    tell(Change::Recorded);
}

void Document::forgetSaved() {
    saved_.reset();
    tell(Change::Recorded);
}

} // namespace mapkiln
