#include "editor/ui/files/art_watch.h"

namespace mapkiln {

ArtWatch::ArtWatch(EditorModel& model) : model_(model) {
    connect(&model, &EditorModel::documentChanged, this, [this] {
        if (loaded_ != std::pair(model_.artSettings(), model_.document().path().parent_path())) {
            reload();
        }
    });
}

void ArtWatch::reload() {
    loaded_ = {model_.artSettings(), model_.document().path().parent_path()};
    job_.start(
        [this, wanted = loaded_](const Progress& progress) {
            return [this, art = loadArt(wanted.first, wanted.second, ArtScope::BodiesAndTown, progress)] {
                take(art);
            };
        },
        std::chrono::milliseconds(100));
}

void ArtWatch::take(const Art& art) {
    watch_.watch(art.files);
    model_.workspace().files().noteInputs(art.files);
    if (const std::vector<Finding> errors = art.findings(); !errors.empty()) {
        emit model_.said(qt(errors.front().message));
    }
    model_.setArt(art);
}

} // namespace mapkiln
