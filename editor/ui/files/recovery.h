#pragma once

#include "editor/core/files/autosave.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/jobs/background_job.h"

#include <QDateTime>
#include <QLockFile>
#include <QSet>
#include <QTimer>

namespace mapkiln {

/// Keeps a copy of unsaved work on disk, so that a crash loses a second or two of it at most.
class Recovery final : public QObject {
public:
    Recovery(EditorModel& model, QWidget& window);
    /// Leaves an up-to-date copy of any unsaved work, unless `discardOnExit` was called.
    ~Recovery() override;

    /// For when the user has closed the window, and so has saved the work or chosen to discard it.
    void discardOnExit() { keepsOnExit_ = false; }
    /// Writes the copy at once and tells the user, after an exception that nothing else handled.
    void survive(const std::exception& error);

    /// Offers to recover autosaves left by editors that are no longer running. Returns whether one was
    /// recovered.
    bool offer();

private:
    /// Writes on another thread, as the disk may be slow.
    void autosave();
    void write(const UnsavedWork& work);
    /// Writes on this thread. Returns false if that failed.
    bool writeNow() noexcept;
    bool offerOne(const Autosave& theirs, const QDateTime& savedAt);

    EditorModel& model_;
    QWidget& window_;
    /// The path of this window's files, without their extensions.
    QString stem_;
    Autosave ours_;
    QLockFile lock_;
    QTimer timer_;
    bool keepsOnExit_ = true;
    /// A handler that a timer calls may throw again and again, so each cause opens only one message.
    QSet<QString> reportedCauses_;
    BackgroundJob writing_{
        [this](const QString& cause) { emit model_.said(tr("Autosave failed: %1").arg(cause)); }};
};

} // namespace mapkiln
