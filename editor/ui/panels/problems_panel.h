#pragma once

#include "bake/edits/fixes/fix.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/jobs/background_job.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace mapkiln {

class ProblemTree;

/// The findings by cause, with a filter, and the fixes for those that are selected.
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
    void choose(const QModelIndexList& rows);
    void describeOne(const Finding& finding);
    void offerAccepting(std::span<const Finding> findings);
    void offerFixingTogether(const std::vector<Finding>& findings);
    void showFixes(const std::vector<PlannedFix>& fixes);
    QPushButton* makeFixButton(const QString& text, const std::string& label, const Patch& patch);

    EditorModel& model_;
    QLabel* summary_;
    /// Says which background jobs failed. Hidden if none did.
    QLabel* failures_;
    ProblemTree* tree_;
    QTreeView* list_;
    QLineEdit* filter_;
    /// Hidden in a world of one sheet.
    QCheckBox* thisMap_ = new QCheckBox(tr("This map"));
    /// The headlines of the selected rows.
    std::vector<Finding> chosen_;
    QWidget* detail_ = nullptr;
    QHash<QObject*, Patch> previews_;
    /// A placeholder, shown while the fixes are computed.
    QLabel* waiting_ = nullptr;
    BackgroundJob fixJob_{
        [this](const QString& cause) { waiting_->setText(tr("Could not find a fix: %1").arg(cause)); }};
};

} // namespace mapkiln
