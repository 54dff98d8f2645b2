#include "editor/core/document.h"

#include "formats/maps/map_format.h"

namespace mapkiln {

Document::Document(Map map) : baker_(std::move(map)), saved_(baker_.map()) {}

void Document::tell(Change change) const {
    if (listener_) {
        listener_(change);
    }
}

void Document::apply(const Patch& patch) {
    if (!patch.empty()) {
        baker_.apply(patch);
        tell(Change::Edited);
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
    baker_ = Baker(std::move(map));
    saved_ = baker_.map();
    path_ = std::move(path);
    history_ = {};
    openStep_ = {};
    tell(Change::Replaced);
}

void Document::saveAs(const std::filesystem::path& path) {
    saveMap(map(), path);
    saved_ = map();
    path_ = path;
    tell(Change::Recorded);
}

void Document::forgetSaved() {
    saved_.reset();
    tell(Change::Recorded);
}

} // namespace mapkiln
