#include "editor/ui/score/baseline.h"

#include "formats/native/linked_map.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace mapkiln {

namespace {

QDir baselineFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/baselines";
}

} // namespace

Baseline::Baseline(EditorModel& model) : model_(model) {
    connect(&model, &EditorModel::mapReplaced, this, [this] { followFile(true); });
    connect(&model, &EditorModel::documentChanged, this, [this] {
        if (file_ != model_.document().source()) {
            followFile(false);
        }
    });
}

Autosave Baseline::copyOnDisk() const {
    const QFileInfo file(nameOf(file_));
    const QString path = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    return Autosave(pathFromQString(baselineFolder().filePath(
        QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex())));
}

void Baseline::keep() {
    map_ = model_.map();
    emit model_.said(tr("Now edit the map or open a variant, and run a batch to see what changed."));
    store();
    emit changed();
}

void Baseline::drop() {
    map_.reset();
    store();
    emit changed();
}

void Baseline::store() {
    if (file_.empty()) {
        return;
    }
    if (!map_) {
        copyOnDisk().remove();
        return;
    }
    try {
        baselineFolder().mkpath(".");
        // A link would follow its sources, and a baseline must stay as it was.
        copyOnDisk().write({unlinked(*map_), file_, {}});
    } catch (const FileError& error) {
        emit model_.said(tr("The baseline will not outlast this run: %1").arg(qt(error.what())));
    }
}

void Baseline::followFile(bool isAnotherMap) {
    file_ = model_.document().source();
    if (!isAnotherMap && map_) {
        // The map was saved under a new name.
        store();
        return;
    }
    try {
        if (!file_.empty() && copyOnDisk().exists()) {
            map_ = copyOnDisk().read().map;
        }
    } catch (const FileError& error) {
        map_.reset();
        emit model_.said(tr("This map's baseline cannot be read: %1").arg(qt(error.what())));
    }
    if (map_ && MapShape::of(*map_) != MapShape::of(model_.map())) {
        map_.reset();
    }
    emit changed();
}

} // namespace mapkiln
