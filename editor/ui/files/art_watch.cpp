#include "editor/ui/files/art_watch.h"

namespace mapkiln {

ArtWatch::ArtWatch(EditorModel& model) : model_(model) {
    connect(&model, &EditorModel::recordChanged, this, [this] {
        if (loaded_ != std::pair(model_.artSettings(), model_.document().path().parent_path())) {
            reload();
        }
    });
}

void ArtWatch::reload() {
    loaded_ = {model_.artSettings(), model_.document().path().parent_path()};
    Art art = loadArt(loaded_.first, loaded_.second);
    watch_.watch(art.files);
    model_.workspace().files().noteInputs(art.files);
    if (const std::vector<Finding> errors = art.findings(); !errors.empty()) {
        emit model_.said(qt(errors.front().message));
    }
    model_.setArt(std::move(art));
}

} // namespace mapkiln
