#include "editor/ui/panels/problems_panel.h"

#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/cached_cell_delegate.h"
#include "editor/ui/panels/finding_table.h"

#include <QEvent>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace mapkiln {

namespace {

/// The smallest rectangle around the cells, which may lie across the wrap.
CellRect tightBoundsOf(const Geometry& geometry, const std::vector<Cell>& cells) {
    std::vector<Cell> together;
    together.reserve(cells.size());
    for (const Cell cell : cells) {
        together.push_back(cells.front() + geometry.delta(cells.front(), cell));
    }
    const CellRect plain = boundsOf(cells);
    const CellRect across = boundsOf(together);
    return 2 * across.size.area() < plain.size.area() ? across : plain;
}

} // namespace

ProblemsPanel::ProblemsPanel(EditorModel& model, QAction* fixAll)
    : model_(model), summary_(plainLabel()), list_(new QTreeView) {
    summary_->setObjectName("problem-count");
    list_->setObjectName("problems");
    list_->setModel(new FindingTable(model, this));
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setMinimumHeight(48);
    list_->setItemDelegate(new CachedCellDelegate(this));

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
    layout->addWidget(list_, 1);

    connect(&model, &EditorModel::mapChanged, this, &ProblemsPanel::followMap);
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

void ProblemsPanel::followMap() {
    FindingCounts counts = countFindings(model_.baked().findings());
    counts.errors += static_cast<int>(model_.findingCount() - model_.baked().findings().size());
    QString summary = qt(toString(counts));
    summary[0] = summary[0].toUpper();
    summary_->setText(model_.document().awaitsL2() ? tr("%1 so far").arg(summary) : summary);
    fitCodes();
    // The arrival of L2 adds findings, but is not an edit, so the selection is kept.
    for (int row = 0; model_.highlight().owner == this && std::cmp_less(row, model_.findingCount()); ++row) {
        if (model_.finding(row) == chosen_) {
            list_->setCurrentIndex(list_->model()->index(row, 0));
            return;
        }
    }
    choose({});
}

void ProblemsPanel::fitCodes() {
    constexpr int kIconAndMargins = 34;
    std::set<std::string_view> codes;
    int widest = 0;
    for (std::size_t row = 0; row < model_.findingCount(); ++row) {
        const Finding& finding = model_.finding(row);
        if (codes.insert(finding.code).second) {
            widest = std::max(widest, list_->fontMetrics().horizontalAdvance(qt(finding.code)));
        }
    }
    list_->setColumnWidth(0, widest + kIconAndMargins);
}

void ProblemsPanel::choose(const QModelIndex& row) {
    if (row.isValid() && model_.finding(row.row()) == chosen_) {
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
    const Finding& finding = chosen_.emplace(model_.finding(row.row()));
    detail_ = new QWidget;
    auto* lines = new QVBoxLayout(detail_);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(3);
    QLabel* message = plainLabel(qt(finding.message));
    message->setWordWrap(true);
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    lines->addWidget(message);

    waiting_ = noteLabel(tr("Looking for fixes…"));
    lines->addWidget(waiting_);
    if (finding.severity == Severity::Warning) {
        lines->addWidget(
            makeFixButton(finding.accepted ? tr("Stop accepting it") : tr("Accept it as intended"),
                          (finding.accepted ? "Stop accepting " : "Accept ") + finding.code,
                          setAccepted(model_.map().settings, finding, !finding.accepted)));
    }
    layout()->addWidget(detail_);
    model_.setHighlight({this, finding.cells, {}});
    if (!finding.cells.empty()) {
        emit model_.lookRequested(tightBoundsOf(model_.map().geometry(), finding.cells));
    }
    fixJob_.start(
        [this, baked = model_.baked(), finding](const Progress& progress) {
            std::vector<PlannedFix> fixes =
                finding.accepted ? std::vector<PlannedFix>{}
                                 : planFixes(baked, finding, Document::editingBakeOptions(progress));
            return [this, fixes = std::move(fixes)] { showFixes(fixes); };
        },
        std::chrono::milliseconds(100));
}

void ProblemsPanel::showFixes(const std::vector<PlannedFix>& fixes) {
    auto* lines = static_cast<QVBoxLayout*>(detail_->layout());
    for (const PlannedFix& planned : fixes) {
        QPushButton* button = makeFixButton(tr("%1: %2").arg(qt(planned.title), qt(toString(planned.patch))),
                                            std::string(planned.title), planned.patch);
        button->setToolTip(
            (planned.lacksL2 ? tr("Not counting detours, it would leave %1") : tr("It would leave %1"))
                .arg(qt(toString(planned.after))));
        lines->insertWidget(lines->indexOf(waiting_), button);
    }
    waiting_->hide();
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
