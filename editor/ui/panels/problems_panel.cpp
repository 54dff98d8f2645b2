#include "editor/ui/panels/problems_panel.h"

#include "bake/base/wording.h"
#include "bake/checks/assumptions.h"
#include "bake/edits/entity_edits.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/problem_tree.h"
#include "editor/ui/panels/wrapped_row_delegate.h"

#include <QEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

#include <set>
#include <utility>

namespace mapkiln {

namespace {

QString failuresOf(const Document& document) {
    QStringList lines;
    if (const std::optional<std::string> cause = document.l2Failure()) {
        lines.append(QObject::tr("Baking the routes between screens failed: %1. Detours are not listed.")
                         .arg(qt(*cause)));
    }
    if (const std::optional<std::string> cause = document.proofFailure()) {
        lines.append(
            QObject::tr("The proof failed: %1. This list ignores locks, warps and ledges.").arg(qt(*cause)));
    }
    if (!lines.isEmpty()) {
        lines.append(QObject::tr("You can still edit and save. A change to the walls tries again."));
    }
    return lines.join(' ');
}

} // namespace

ProblemsPanel::ProblemsPanel(EditorModel& model, QAction* fixAll)
    : model_(model), summary_(plainLabel()), failures_(noteLabel()), tree_(new ProblemTree(this)),
      list_(new QTreeView) {
    summary_->setMinimumWidth(1);
    summary_->setObjectName("problem-count");
    failures_->setObjectName("job-failures");
    failures_->setForegroundRole(QPalette::WindowText);
    list_->setObjectName("problems");
    list_->setModel(tree_);
    list_->setHeaderHidden(true);
    list_->setIndentation(14);
    list_->setAllColumnsShowFocus(true);
    list_->setMinimumHeight(48);
    list_->setItemDelegate(new WrappedRowDelegate(*list_));

    auto* fixButton = new QToolButton;
    fixButton->setDefaultAction(fixAll);
    fixButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    top->addWidget(fixButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(failures_);
    layout->addWidget(list_, 1);

    connect(&model, &EditorModel::panelsDue, this, &ProblemsPanel::followMap);
    connect(&model, &EditorModel::artChanged, this, &ProblemsPanel::followMap);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { choose(list_->selectionModel()->selectedRows().value(0)); });
    connect(&model, &EditorModel::highlightChanged, this, [this] {
        if (model_.highlight().owner != this) {
            list_->clearSelection();
        }
    });
    followMap();
}

void ProblemsPanel::showProblems() {
    // A cause is known from one edit to the next by its code and its first cell.
    const auto identityOf = [this](const QModelIndex& row) {
        const Finding& finding = tree_->findingAt(row);
        return std::pair(finding.code, finding.cells.empty() ? Cell{} : finding.cells.front());
    };
    std::set<decltype(identityOf({}))> unfolded;
    for (int row = 0; row < tree_->rowCount({}); ++row) {
        if (const QModelIndex cause = tree_->index(row, 0, {}); list_->isExpanded(cause)) {
            unfolded.insert(identityOf(cause));
        }
    }
    const int scroll = list_->verticalScrollBar()->value();
    tree_->setProblems(model_.problems());
    for (int row = 0; row < tree_->rowCount({}); ++row) {
        if (const QModelIndex cause = tree_->index(row, 0, {}); unfolded.contains(identityOf(cause))) {
            list_->expand(cause);
        }
    }
    // The arrival of L2 or a proof adds findings, but is not an edit, so the selection is kept.
    const QModelIndex chosen =
        chosen_ && model_.highlight().owner == this ? tree_->indexOf(*chosen_) : QModelIndex();
    chosen.isValid() ? list_->setCurrentIndex(chosen) : choose({});
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scroll);
}

void ProblemsPanel::followMap() {
    const ProblemList& problems = model_.problems();
    QString summary = qt(toString(countFindings(problems.findings)));
    if (problems.causes.size() < problems.findings.size()) {
        summary += ", from " + qt(counted(problems.causes.size(), "cause"));
    }
    summary[0] = summary[0].toUpper();
    const QString failures = failuresOf(model_.document());
    failures_->setText(failures);
    failures_->setVisible(!failures.isEmpty());
    summary_->setText(!failures.isEmpty()              ? tr("Not fully checked")
                      : model_.document().awaitsJobs() ? tr("%1 so far").arg(summary)
                                                       : summary);
    showProblems();
}

void ProblemsPanel::choose(const QModelIndex& row) {
    if (row.isValid() && tree_->findingAt(row) == chosen_) {
        return;
    }
    chosen_.reset();
    previews_.clear();
    fixJob_.cancel();
    if (detail_ != nullptr) {
        // One of its buttons may be in the middle of being clicked.
        detail_->hide();
        std::exchange(detail_, nullptr)->deleteLater();
    }
    if (!row.isValid()) {
        if (model_.highlight().owner == this) {
            model_.setHighlight({});
        }
        return;
    }
    const Finding& finding = chosen_.emplace(tree_->findingAt(row));
    detail_ = new QWidget;
    auto* lines = new QVBoxLayout(detail_);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(3);
    waiting_ = noteLabel(tr("Looking for fixes…"));
    lines->addWidget(waiting_);
    if (finding.canBeAccepted()) {
        offerAccepting(row);
    }
    if ((finding.code == FindingCode::StartNeeded || finding.code == FindingCode::Pocket) &&
        needsStart(model_.map(), model_.baked().reach())) {
        lines->addWidget(makeFixButton(
            finding.code == FindingCode::Pocket ? tr("Start in this area") : tr("Start where it is guessed"),
            "Set the start", startingAt(model_.map(), finding.cells[finding.cells.size() / 2])));
    }
    if (finding.code == FindingCode::LevelAbsent) {
        auto* settle = new QPushButton(tr("Move or discard them…"));
        // Queued, since an answer rebuilds this part of the panel.
        connect(
            settle, &QPushButton::clicked, this, [this] { askAboutAbsentLevels(window(), model_); },
            Qt::QueuedConnection);
        lines->addWidget(settle);
    }
    if (!finding.way.empty()) {
        auto* watch = new QPushButton(tr("Walk into it"));
        connect(watch, &QPushButton::clicked, this, [this] { model_.walk(EditorModel::Walk::SoftLock); });
        lines->addWidget(watch);
    }
    layout()->addWidget(detail_);
    const std::vector<Cell>& cells = finding.way.empty() ? finding.cells : finding.way;
    model_.setHighlight({this, cells, {}});
    if (!cells.empty()) {
        emit model_.lookRequested(tightBoundsOf(model_.map().geometry(), cells));
    }
    fixJob_.start(
        [this, baked = model_.baked(), finding](const Progress& progress) mutable {
            baked.finishProof(progress);
            constexpr int kAlternatives = 3;
            std::vector<PlannedFix> fixes =
                finding.accepted
                    ? std::vector<PlannedFix>{}
                    : planFixes(baked, finding, Document::editingBakeOptions(progress), kAlternatives);
            const bool isProtected =
                !finding.accepted && fixes.empty() && needsProtectedCells(baked, finding, progress);
            return [this, isProtected, fixes = std::move(fixes)] {
                waiting_->setText(tr("Only a change to protected cells would fix this."));
                waiting_->setVisible(isProtected);
                showFixes(fixes);
            };
        },
        std::chrono::milliseconds(50));
}

void ProblemsPanel::offerAccepting(const QModelIndex& row) {
    const Finding& finding = tree_->findingAt(row);
    Settings settings = model_.map().settings;
    for (const Finding* warning : tree_->findingsUnder(row)) {
        if (const Patch patch = setAccepted(settings, *warning, !finding.accepted); patch.settings) {
            settings = patch.settings->after;
        }
    }
    detail_->layout()->addWidget(makeFixButton(
        finding.accepted ? tr("Stop accepting it") : tr("Accept it as intended"),
        (finding.accepted ? "Stop accepting " : "Accept ") + std::string(toString(finding.code)),
        Patch::between(model_.map().settings, settings)));
}

void ProblemsPanel::showFixes(const std::vector<PlannedFix>& fixes) {
    auto* lines = static_cast<QVBoxLayout*>(detail_->layout());
    QHBoxLayout* line = nullptr;
    for (const PlannedFix& planned : fixes) {
        // A carve's other places share its line.
        if (line == nullptr || !planned.isAlternative) {
            line = new QHBoxLayout;
            lines->insertLayout(lines->indexOf(waiting_), line);
        }
        const QString text = tr("%1: %2").arg(qt(planned.title), qt(toString(planned.patch)));
        QPushButton* button = makeFixButton(
            planned.isAlternative ? tr("or %1").arg(qt(toString(planned.patch.walls().front().cell))) : text,
            std::string(planned.title), planned.patch);
        button->setToolTip((planned.lacksL2 ? tr("%1. Not counting detours, it would leave %2")
                                            : tr("%1. It would leave %2"))
                               .arg(text, qt(toString(planned.after))));
        line->addWidget(button, planned.isAlternative ? 1 : 3);
    }
    if (!fixes.empty()) {
        model_.setHighlight({this, model_.highlight().cells, fixes.front().patch});
    }
}

QPushButton* ProblemsPanel::makeFixButton(const QString& text, const std::string& label, const Patch& patch) {
    auto* button = new QPushButton(text);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->installEventFilter(this);
    previews_.insert(button, patch);
    connect(button, &QPushButton::clicked, this, [this, label, patch] { model_.edit(label, patch); });
    return button;
}

bool ProblemsPanel::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) && previews_.contains(watched)) {
        model_.setHighlight({this, model_.highlight().cells, previews_[watched]});
    }
    return false;
}

} // namespace mapkiln
