#include "editor/ui/panels/problems_panel.h"

#include "bake/base/cell_sort.h"
#include "bake/base/wording.h"
#include "bake/checks/assumptions.h"
#include "bake/edits/entity_edits.h"
#include "editor/core/fixing.h"
#include "editor/core/level_problems.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/jobs/fix_proposal.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/maps/navigation.h"
#include "editor/ui/panels/problem_tree.h"
#include "editor/ui/panels/wrapped_row_delegate.h"

#include <QKeyEvent>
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
      list_(new QTreeView), filter_(new QLineEdit) {
    summary_->setMinimumWidth(1);
    summary_->setObjectName("problem-count");
    failures_->setObjectName("job-failures");
    failures_->setForegroundRole(QPalette::WindowText);
    list_->setObjectName("problems");
    list_->setModel(tree_);
    list_->setHeaderHidden(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->installEventFilter(this);
    filter_->setObjectName("problem-filter");
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setToolTip(
        tr("Shows only the findings that have all these words, such as a code, a district or “warning”"));
    filter_->setClearButtonEnabled(true);
    filter_->setMinimumWidth(60);
    filter_->setMaximumWidth(100);
    thisMap_->setObjectName("this-map");
    thisMap_->setToolTip(tr("Shows only the findings in the map that is on the canvas"));
    list_->setIndentation(14);
    list_->setAllColumnsShowFocus(true);
    list_->setMinimumHeight(48);
    list_->setItemDelegate(new WrappedRowDelegate(*list_));

    auto* fixButton = new QToolButton;
    fixButton->setDefaultAction(fixAll);
    fixButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    top->addWidget(thisMap_);
    top->addWidget(filter_);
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
            [this] { choose(list_->selectionModel()->selectedRows()); });
    connect(thisMap_, &QCheckBox::toggled, this, &ProblemsPanel::followMap);
    // Queued, since choosing a row browses.
    connect(
        &model, &EditorModel::browsed, this,
        [this] {
            if (thisMap_->isChecked()) {
                followMap();
            }
        },
        Qt::QueuedConnection);
    connect(filter_, &QLineEdit::textChanged, this, &ProblemsPanel::followMap);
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
    const ProblemList matching = model_.problems().matching(filter_->text().toStdString());
    thisMap_->setVisible(!model_.browser().showsAll());
    tree_->setProblems(thisMap_->isChecked() && !model_.browser().showsAll()
                           ? problemsWithin(matching, model_.browser().shown())
                           : matching);
    for (int row = 0; row < tree_->rowCount({}); ++row) {
        if (const QModelIndex cause = tree_->index(row, 0, {}); unfolded.contains(identityOf(cause))) {
            list_->expand(cause);
        }
    }
    // The arrival of L2 or a proof adds findings, but is not an edit, so the selection is kept.
    QItemSelection kept;
    for (const Finding& finding :
         model_.highlight().owner == this ? std::span(chosen_) : std::span<Finding>()) {
        if (const QModelIndex row = tree_->indexOf(finding); row.isValid()) {
            kept.select(row, row);
        }
    }
    if (kept.empty()) {
        choose({});
    } else {
        list_->selectionModel()->setCurrentIndex(kept.front().topLeft(), QItemSelectionModel::NoUpdate);
        list_->selectionModel()->select(kept, QItemSelectionModel::ClearAndSelect);
    }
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
    if (!problems.unjoined.empty()) {
        summary =
            qt(counted(problems.unjoined.size(), "room")) + tr(" to join") +
            (problems.causes.size() > 1 ? ", and " + qt(counted(problems.causes.size() - 1, "problem")) : "");
    }
    const QString failures = failuresOf(model_.document());
    failures_->setText(failures);
    failures_->setVisible(!failures.isEmpty());
    summary_->setText(!failures.isEmpty()              ? tr("Not fully checked")
                      : model_.document().awaitsJobs() ? tr("%1 so far").arg(summary)
                                                       : summary);
    showProblems();
}

void ProblemsPanel::choose(const QModelIndexList& rows) {
    std::vector<Finding> headlines;
    std::vector<Finding> findings;
    for (const QModelIndex& row : rows) {
        headlines.push_back(tree_->findingAt(row));
        std::ranges::transform(tree_->findingsUnder(row), std::back_inserter(findings),
                               [](const Finding* finding) { return *finding; });
    }
    if (!rows.empty() && headlines == chosen_) {
        return;
    }
    chosen_ = headlines;
    previews_.clear();
    fixJob_.cancel();
    if (detail_ != nullptr) {
        // One of its buttons may be in the middle of being clicked.
        detail_->hide();
        std::exchange(detail_, nullptr)->deleteLater();
    }
    if (rows.empty()) {
        if (model_.highlight().owner == this) {
            model_.setHighlight({});
        }
        return;
    }
    detail_ = new QWidget;
    auto* lines = new QVBoxLayout(detail_);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(3);
    waiting_ = noteLabel(tr("Looking for fixes…"));
    lines->addWidget(waiting_);
    layout()->addWidget(detail_);
    if (std::ranges::any_of(headlines, &Finding::canBeAccepted)) {
        offerAccepting(findings);
    }
    // The row for a world's unjoined rooms has no cells, and no fix, of its own.
    if (rows.size() > 1 || (findings.size() > 1 && headlines.front().cells.empty())) {
        offerFixingTogether(rows.size() > 1 ? headlines : findings);
    } else {
        describeOne(headlines.front());
    }
}

void ProblemsPanel::offerFixingTogether(const std::vector<Finding>& findings) {
    std::vector<Cell> cells;
    for (const Finding& finding : chosen_) {
        cells.insert(cells.end(), finding.cells.begin(), finding.cells.end());
    }
    sortAndDeduplicate(cells);
    model_.setHighlight({this, std::move(cells), {}});
    const auto offer = [this, findings](const QString& text, const std::string& title) {
        auto* button = new QPushButton(text);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // Queued, since the proposal rebuilds this part of the panel.
        connect(
            button, &QPushButton::clicked, this,
            [this, findings, title] {
                proposeFixing(model_, title.empty() ? "Fix the selected problems" : title,
                              [&](Baker& baked, const Progress& progress) {
                                  return fixChosen(baked, findings, title, progress);
                              });
            },
            Qt::QueuedConnection);
        auto* lines = static_cast<QVBoxLayout*>(detail_->layout());
        lines->insertWidget(lines->indexOf(waiting_), button);
    };
    if (std::ranges::count(findings, findings.front().code, &Finding::code) < std::ssize(findings)) {
        waiting_->hide();
        offer(tr("Fix them together…"), "");
        return;
    }
    // Findings of one kind can all be given the same fix.
    fixJob_.start(
        [this, offer, count = findings.size(), baked = model_.baked(),
         first = findings.front()](const Progress& progress) mutable {
            baked.finishProof(progress);
            return [this, offer, count, fixes = proposeFixes(baked, first, progress)] {
                waiting_->hide();
                for (const ProposedFix& fix : fixes) {
                    offer(tr("%1, for all %2…").arg(qt(fix.title)).arg(count), fix.title);
                }
                if (fixes.empty()) {
                    offer(tr("Fix them together…"), "");
                }
            };
        },
        std::chrono::milliseconds(50));
}

void ProblemsPanel::describeOne(const Finding& finding) {
    QLayout* lines = detail_->layout();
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
    const std::vector<Cell>& cells = finding.way.empty() ? finding.cells : finding.way;
    model_.setHighlight({this, cells, {}});
    if (!cells.empty()) {
        lookAtCells(model_, cells);
    }
    fixJob_.start(
        [this,
         baked =
             finding.code == FindingCode::Asymmetry ? model_.baked() : model_.workspace().bakedForFixing(),
         finding, newOpenings = model_.problems().newOpenings](const Progress& progress) mutable {
            baked.finishProof(progress);
            std::vector<PlannedFix> fixes = finding.accepted
                                                ? std::vector<PlannedFix>{}
                                                : fixesToOffer(baked, finding, newOpenings, progress);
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

void ProblemsPanel::offerAccepting(std::span<const Finding> findings) {
    const bool accepts = std::ranges::any_of(
        findings, [](const Finding& finding) { return finding.canBeAccepted() && !finding.accepted; });
    Settings settings = model_.map().settings;
    for (const Finding& warning : findings) {
        if (const Patch patch = warning.canBeAccepted() ? setAccepted(settings, warning, accepts) : Patch{};
            patch.settings) {
            settings = patch.settings->after;
        }
    }
    const bool isOne = chosen_.size() == 1;
    const QString what = isOne ? tr("it") : tr("their warnings");
    detail_->layout()->addWidget(
        makeFixButton((accepts ? tr("Accept %1 as intended") : tr("Stop accepting %1")).arg(what),
                      (accepts ? "Accept " : "Stop accepting ") +
                          std::string(isOne ? toString(chosen_.front().code) : "warnings"),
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
        const QString text =
            tr("%1: %2").arg(qt(planned.title), qt(describeWithCost(planned.patch, model_.map())));
        QPushButton* button =
            makeFixButton(planned.isAlternative ? tr("or %1").arg(qt(model_.map().settings.packing.nameOf(
                                                      planned.patch.walls().front().cell)))
                                                : text,
                          planned.title, planned.patch);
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
    connect(button, &QPushButton::clicked, this,
            [this, label, patch] { model_.workspace().editExactly(label, patch); });
    return button;
}

bool ProblemsPanel::eventFilter(QObject* watched, QEvent* event) {
    // In the list, Ctrl+A selects the rows and not the map.
    if (event->type() == QEvent::ShortcutOverride && watched == list_ &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
        event->accept();
        return true;
    }
    if ((event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) && previews_.contains(watched)) {
        model_.setHighlight({this, model_.highlight().cells, previews_[watched]});
    }
    return false;
}

} // namespace mapkiln
