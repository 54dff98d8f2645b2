#include "editor/ui/jobs/modal_job.h"

#include "bake/base/job.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace mapkiln {

namespace {

/// Stays open until the job has ended, even when it is cancelled.
class ProgressDialog final : public QDialog {
public:
    ProgressDialog(const QString& title, const Job<void>& job)
        : QDialog(QApplication::activeWindow()), job_(job), label_(new QLabel(title)) {
        setObjectName("progress");
        setWindowTitle("Mapkiln");
        setMinimumWidth(320);
        auto* bar = new QProgressBar;
        auto* cancel = new QPushButton(tr("Cancel"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label_);
        layout->addWidget(bar);
        layout->addWidget(cancel, 0, Qt::AlignRight);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(&timer_, &QTimer::timeout, this, [this, bar] {
            // Until there is progress to show, the bar is a busy indicator.
            bar->setMaximum(job_.percent() > 0 ? 100 : 0);
            bar->setValue(job_.percent());
            if (job_.isDone()) {
                accept();
            }
        });
        timer_.start(25);
    }

    void reject() override {
        label_->setText(tr("Cancelling…"));
        job_.cancel();
    }

private:
    const Job<void>& job_;
    QLabel* label_;
    QTimer timer_;
};

} // namespace

bool runModalJob(const QString& title, const std::function<void(const Progress&)>& work) {
    Job<void> job(work);
    if (!job.waitFor(std::chrono::milliseconds(100))) {
        ProgressDialog(title, job).exec();
    }
    try {
        job.take();
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace mapkiln
