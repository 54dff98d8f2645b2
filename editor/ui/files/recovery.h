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
    /// Removes the copy, as the window has closed normally.
    ~Recovery() override;

    /// Offers to recover autosaves left by editors that are no longer running. Returns whether one was
    /// recovered.
    bool offer();

private:
    /// Writes on another thread, as the disk may be slow.
    void autosave();

    bool offerOne(const Autosave& theirs, const QDateTime& savedAt);

    EditorModel& model_;
    QWidget& window_;
    /// The path of this window's files, without their extensions.
    QString stem_;
    Autosave ours_;
    QLockFile lock_;
    QTimer timer_;
    BackgroundJob writing_{
        [this](const QString& cause) { emit model_.said(tr("Autosave failed: %1").arg(cause)); }};
};

} // namespace mapkiln
