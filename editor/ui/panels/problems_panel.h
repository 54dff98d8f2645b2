#pragma once

#include "bake/edits/fixes/fix.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/jobs/background_job.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace mapkiln {

class ProblemTree;

/// The findings by cause, and the fixes for the one chosen.
class ProblemsPanel final : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(EditorModel& model, QAction* fixAll);

protected:
    /// Previews the fix whose button is under the pointer or has the focus.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followMap();
    /// Refills the list, keeping its folding, selection and scroll position.
    void showProblems();
    void offerAccepting(const QModelIndex& row);
    void choose(const QModelIndex& row);
    void showFixes(const std::vector<PlannedFix>& fixes);
    QPushButton* makeFixButton(const QString& text, const std::string& label, const Patch& patch);

    EditorModel& model_;
    QLabel* summary_;
    /// Says which background jobs failed. Hidden if none did.
    QLabel* failures_;
    ProblemTree* tree_;
    QTreeView* list_;
    std::optional<Finding> chosen_;
    QWidget* detail_ = nullptr;
    QHash<QObject*, Patch> previews_;
    /// A placeholder, shown while the fixes are computed.
    QLabel* waiting_ = nullptr;
    BackgroundJob fixJob_{
        [this](const QString& cause) { waiting_->setText(tr("Could not find a fix: %1").arg(cause)); }};
};

} // namespace mapkiln
