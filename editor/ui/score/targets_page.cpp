#include "bake/base/wording.h"
#include "bake/edits/fixes/fix.h"
#include "bake/edits/fixes/nest_goals.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/look/icons.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/wrapped_row_delegate.h"
#include "editor/ui/score/pages.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTreeWidget>

namespace mapkiln {

namespace {

class TargetsPage final : public QWidget {
public:
    TargetsPage(EditorModel& model, BatchRunner& runner) : model_(model), runner_(runner) {
        list_->setObjectName("targets");
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setItemDelegate(new WrappedRowDelegate(*list_));
        empty_->setAlignment(Qt::AlignTop);
        auto* buttons = new QHBoxLayout;
        for (QPushButton* button : {add_, change_, remove_, meet_}) {
            buttons->addWidget(button);
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 3, 2, 0);
        layout->setSpacing(3);
        layout->addLayout(buttons);
        layout->addWidget(list_, 1);
        layout->addWidget(empty_, 1);

        connect(add_, &QPushButton::clicked, this, [this] { ask(std::nullopt); });
        connect(change_, &QPushButton::clicked, this, [this] { ask(selected()->target); });
        connect(list_, &QTreeWidget::itemActivated, change_, &QPushButton::click);
        connect(remove_, &QPushButton::clicked, this,
                [this] { replace(selected()->target, {}, "Remove a target"); });
        connect(meet_, &QPushButton::clicked, this, &TargetsPage::meet);
        connect(list_, &QTreeWidget::currentItemChanged, this, &TargetsPage::followSelection);
        connect(&model, &EditorModel::panelsDue, this, &TargetsPage::refresh);
        connect(&runner, &BatchRunner::changed, this, &TargetsPage::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    const std::vector<Target>& targets() const { return model_.map().settings.design.targets; }

    const Judgement* selected() const {
        const int row = list_->currentIndex().row();
        return row >= 0 && row < std::ssize(rows_) ? &rows_[row] : nullptr;
    }

    /// Without readings if no batch has judged the target.
    Judgement asLastPlayed(const Target& target) const {
        if (const std::optional<std::string> obstacle = whyInapplicable(target, model_.map())) {
            return {.target = target, .obstacle = obstacle};
        }
        if (const auto& run = runner_.lastRun()) {
            if (const auto found = std::ranges::find(run->judgements, target, &Judgement::target);
                found != run->judgements.end() && !found->obstacle) {
                return *found;
            }
        }
        return {target, TargetState::Unsettled};
    }

    void showRow(QTreeWidgetItem& item, const Judgement& row) const {
        const bool isStale = row.target.info().isPlayed() && !row.obstacle && runner_.isStale();
        QString detail = qt(capitalised(toString(row.state)) + (isStale ? " before the last edit: " : ": ") +
                            readingsInWords(row));
        if (row.readings.empty() && !row.obstacle) {
            detail = tr("Run a batch to judge it.");
        }
        item.setText(0, qt(toString(row.target)) + QChar::LineSeparator + detail);
        const char* sign = row.state == TargetState::Met ? "accepted" : "warning";
        item.setIcon(0, icon(isStale || row.state == TargetState::Unsettled ? "play" : sign));
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const std::vector<Judgement> exact = judgeExactTargets(model_.map());
        rows_.clear();
        for (auto next = exact.begin(); const Target& target : targets()) {
            rows_.push_back(target.info().isPlayed() ? asLastPlayed(target) : *next++);
        }
        const QSignalBlocker blocker(list_);
        while (list_->topLevelItemCount() > std::ssize(rows_)) {
            delete list_->topLevelItem(list_->topLevelItemCount() - 1);
        }
        for (int row = 0; row < std::ssize(rows_); ++row) {
            showRow(row < list_->topLevelItemCount() ? *list_->topLevelItem(row)
                                                     : *new QTreeWidgetItem(list_),
                    rows_[row]);
        }
        list_->setVisible(!rows_.empty());
        empty_->setVisible(rows_.empty());
        enableButtons();
    }

    void enableButtons() {
        const Judgement* row = selected();
        add_->setEnabled(rows_.size() < kMaxTargets);
        change_->setEnabled(row != nullptr);
        remove_->setEnabled(row != nullptr);
        const bool isPlayed = row != nullptr && row->target.info().isPlayed();
        meet_->setText(isPlayed ? tr("Run a Batch") : tr("Move Nests…"));
        meet_->setEnabled(row != nullptr && !row->obstacle &&
                          (isPlayed ? !runner_.isRunning()
                                    : row->state == TargetState::Missed && isAboutNests(row->target)));
    }

    void followSelection() {
        enableButtons();
        std::vector<Cell> cells;
        if (const Judgement* row = selected()) {
            for (const FigureSubject& subject : subjectsOf(model_.map(), row->target.scope)) {
                if (concerns(row->target, subject)) {
                    cells.insert(cells.end(), subject.cells.begin(), subject.cells.end());
                }
            }
        }
        std::sort(cells.begin(), cells.end());
        model_.setHighlight({this, std::move(cells)});
    }

    void ask(const std::optional<Target>& old) {
        if (const std::optional<Target> target = askForTarget(this, model_.map(), old)) {
            replace(old, target, old ? "Change a target" : "Add a target");
        }
    }

    void replace(const std::optional<Target>& old, const std::optional<Target>& target, std::string label) {
        Settings settings = model_.map().settings;
        std::vector<Target>& list = settings.design.targets;
        auto place = std::ranges::find_if(list, [&](const Target& any) { return any == old; });
        place = place == list.end() ? place : list.erase(place);
        const auto row = static_cast<int>(place - list.begin());
        if (target && std::ranges::find(list, *target) == list.end()) {
            list.insert(place, *target);
        }
        model_.edit(std::move(label), Patch::between(model_.map().settings, settings));
        list_->setCurrentItem(list_->topLevelItem(std::min(row, list_->topLevelItemCount() - 1)));
    }

    void meet() {
        const Target target = selected()->target;
        if (target.info().isPlayed()) {
            runner_.start();
            return;
        }
        const Baker baked = model_.baked();
        const auto finding = std::ranges::find(baked.findings(), target, &Finding::target);
        std::vector<ProposedFix> fixes;
        if (finding == baked.findings().end() ||
            !runModalJob(
                tr("Looking for the fewest nests to move…"),
                [&](const Progress& progress) { fixes = proposeFixes(baked, *finding, progress); }) ||
            baked.map() != model_.map()) {
            return;
        }
        if (fixes.empty()) {
            emit model_.said(tr("No move of nests was found that meets this target and keeps the others."));
            return;
        }
        model_.setHighlight({this, finding->cells, fixes.front().patch, std::string(fixes.front().title)});
    }

    EditorModel& model_;
    BatchRunner& runner_;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* empty_ =
        noteLabel(tr("A target says what the map must be like: that the starts are equally far from "
                     "nests, say, or that nothing jams. Exact targets are checked on every edit, and "
                     "played ones by a batch."));
    QPushButton* add_ = new QPushButton(tr("Add…"));
    QPushButton* change_ = new QPushButton(tr("Change…"));
    QPushButton* remove_ = new QPushButton(tr("Remove"));
    QPushButton* meet_ = new QPushButton;
    std::vector<Judgement> rows_;
};

} // namespace

QWidget* targetsPage(EditorModel& model, BatchRunner& runner) {
    return new TargetsPage(model, runner);
}

} // namespace mapkiln
