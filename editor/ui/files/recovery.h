#pragma once

#include "editor/core/files/autosave.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/jobs/background_job.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace mapkiln {

/// Keeps a copy of unsaved work on disk, so that a crash loses a second or two of it at most.
class Recovery final : public QObject {
public:
    Recovery(EditorModel& model, QWidget& window);
    /// The window has closed in good order, so the copy goes.
    ~Recovery() override;

    /// Offers what an editor that is no longer running left behind. True if the user took some of it.
    bool offer();

private:
    /// The writing is left to another thread, as a disk may take its time.
    void keep();

    bool offerOne(const Autosave& theirs, const QDateTime& kept);

    EditorModel& model_;
    QWidget& window_;
    /// The path of this window's files, less their endings.
    QString stem_;
    Autosave ours_;
    QLockFile lock_;
    QTimer timer_;
    BackgroundJob writing_{
        [this](const QString& cause) { emit model_.said(tr("Autosave failed: %1").arg(cause)); }};
};

} // namespace mapkiln
