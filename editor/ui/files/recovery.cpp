#include "editor/ui/files/recovery.h"

#include "editor/core/exception_text.h"
#include "editor/ui/look/widgets.h"
#include "formats/io/file_error.h"
#include "formats/io/files.h"

#include <QDateTime>
#include <QDir>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace mapkiln {

namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

Recovery::Recovery(EditorModel& model, QWidget& window)
    : model_(model), window_(window),
      stem_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      ours_(pathFromQString(stem_)), lock_(stem_ + ".lock") {
    timer_.setSingleShot(true);
    timer_.setInterval(1500);
    connect(&timer_, &QTimer::timeout, this, &Recovery::autosave);
    connect(&model, &EditorModel::documentChanged, this, [this] {
        // Not restarted, or a long stroke would put it off for ever.
        if (!timer_.isActive()) {
            timer_.start();
        }
    });
}

// NOLINTNEXTLINE(bugprone-exception-escape): comparing maps throws only for a valueless variant
Recovery::~Recovery() {
    if (keepsOnExit_ && model_.document().isModified()) {
        writeNow();
    } else {
        writing_.wait();
        ours_.remove();
    }
}

void Recovery::write(const UnsavedWork& work) {
    std::filesystem::create_directories(pathFromQString(stem_).parent_path());
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    ours_.write(work);
}

bool Recovery::writeNow() noexcept {
    try {
        writing_.wait();
        write(model_.document().unsavedWork());
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

void Recovery::survive(const std::exception& error) {
    const QString cause = qt(causeOf(error));
    const QString headline = tr("The last action failed: %1.").arg(cause);
    emit model_.said(headline);
    if (reportedCauses_.contains(cause)) {
        if (!timer_.isActive()) {
            timer_.start();
        }
        return;
    }
    reportedCauses_.insert(cause);
    const QString advice =
        !model_.document().isModified()
            ? tr("There are no unsaved edits. Restart the editor if it misbehaves.")
        : writeNow()
            ? tr("Your edits are still here, and a recovery copy has them. Save, then restart the editor.")
            : tr("Your edits are still here, but no recovery copy could be written. Save them now.");
    // Not `exec`: the event that failed may be a repaint, in which no event loop may run.
    QTimer::singleShot(0, this, [this, headline, advice] {
        auto* message = new Message(&window_, QMessageBox::Warning, headline, advice);
        message->setAttribute(Qt::WA_DeleteOnClose);
        message->open();
    });
}

void Recovery::autosave() {
    if (writing_.isRunning()) {
        timer_.start();
        return;
    }
    if (!model_.document().isModified()) {
        ours_.remove();
        return;
    }
    writing_.start([this, work = model_.document().unsavedWork()](const Progress& /*progress*/) {
        write(work);
        return BackgroundJob::Completion();
    });
}

bool Recovery::offer() {
    for (const QFileInfo& copy :
         recoveryFolder().entryInfoList({"*" + qt(Autosave::kExtension)}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.baseName());
        QLockFile theirs(stem + ".lock");
        // A lock is stale only when its process has exited, however old it is.
        theirs.setStaleLockTime(0);
        if (theirs.tryLock() && offerOne(Autosave(pathFromQString(stem)), copy.lastModified())) {
            return true;
        }
    }
    return false;
}

bool Recovery::offerOne(const Autosave& theirs, const QDateTime& savedAt) {
    try {
        const UnsavedWork work = theirs.read();
        Message question(&window_, QMessageBox::Question,
                         tr("Mapkiln closed with unsaved work on %1.")
                             .arg(work.path.empty() ? tr("a new map") : nameOf(work.path)),
                         tr("A copy was kept at %1.").arg(savedAt.toString("yyyy-MM-dd hh:mm")));
        QPushButton* recover = question.addButton(tr("&Recover"), QMessageBox::AcceptRole);
        const QPushButton* discard = question.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
        question.addButton(tr("&Later"), QMessageBox::RejectRole);
        question.setDefaultButton(recover);
        question.exec();
        if (question.clickedButton() == recover) {
            model_.workspace().editDocument().recover(work);
            writing_.wait();
            autosave();
            writing_.wait();
        }
        // Remove the old copy only once ours is safely written, or is not needed.
        if (question.clickedButton() == discard ||
            (question.clickedButton() == recover && (ours_.exists() || !model_.document().isModified()))) {
            theirs.remove();
        }
        return question.clickedButton() == recover;
    } catch (const FileError& error) {
        showError(&window_, tr("Unsaved work could not be recovered."), error.what());
        return false;
    }
}

} // namespace mapkiln
