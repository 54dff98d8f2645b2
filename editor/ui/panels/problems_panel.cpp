#include "editor/ui/panels/problems_panel.h"

#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/finding_table.h"
#include "editor/ui/panels/kept_cells.h"

#include <QEvent>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace mapkiln {

namespace {

/// The smallest rectangle round the cells, which may lie across the wrap.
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
    list_->setItemDelegate(new KeptCells(this));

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
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { choose(list_->selectionModel()->selectedRows().value(0)); });
    connect(&model, &EditorModel::spotlightChanged, this, [this] {
        if (!model_.spotlight().isChosen) {
            list_->clearSelection();
        }
    });
    followMap();
}

void ProblemsPanel::followMap() {
    QString summary = qt(toString(countFindings(model_.baked().findings())));
    summary[0] = summary[0].toUpper();
    summary_->setText(model_.document().awaitsL2() ? tr("%1 so far").arg(summary) : summary);
    fitCodes();
    // The arrival of L2 adds findings, but is no edit, so the choice stands.
    const std::vector<Finding>& findings = model_.baked().findings();
    const auto chosen =
        model_.spotlight().isChosen ? std::find(findings.begin(), findings.end(), chosen_) : findings.end();
    if (chosen == findings.end()) {
        choose({});
    } else {
        list_->setCurrentIndex(list_->model()->index(static_cast<int>(chosen - findings.begin()), 0));
    }
}

void ProblemsPanel::fitCodes() {
    constexpr int kIconAndMargins = 34;
    std::set<std::string_view> codes;
    int widest = 0;
    for (const Finding& finding : model_.baked().findings()) {
        if (codes.insert(finding.code).second) {
            widest = std::max(widest, list_->fontMetrics().horizontalAdvance(qt(finding.code)));
        }
    }
    list_->setColumnWidth(0, widest + kIconAndMargins);
}

void ProblemsPanel::choose(const QModelIndex& row) {
    if (row.isValid() && model_.baked().findings()[row.row()] == chosen_) {
        return;
    }
    chosen_.reset();
    previews_.clear();
    if (detail_ != nullptr) {
        // One of its buttons may be in the middle of being clicked.
        detail_->hide();
        std::exchange(detail_, nullptr)->deleteLater();
    }
    if (!row.isValid()) {
        model_.setSpotlight({});
        return;
    }
    const Finding& finding = chosen_.emplace(model_.baked().findings()[row.row()]);
    detail_ = new QWidget;
    auto* lines = new QVBoxLayout(detail_);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(3);
    QLabel* message = plainLabel(qt(finding.message));
    message->setWordWrap(true);
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    lines->addWidget(message);

    const std::vector<Remedy> remedies = finding.accepted
                                             ? std::vector<Remedy>{}
                                             : remediesFor(model_.baked(), finding, Document::whileEditing());
    for (const Remedy& remedy : remedies) {
        addButton(tr("%1: %2").arg(qt(remedy.title), qt(toString(remedy.patch))), std::string(remedy.title),
                  remedy.patch);
        lines->itemAt(lines->count() - 1)
            ->widget()
            ->setToolTip((remedy.lacksL2 ? tr("Detours aside, it would leave %1") : tr("It would leave %1"))
                             .arg(qt(toString(remedy.after))));
    }
    if (finding.severity == Severity::Warning) {
        addButton(finding.accepted ? tr("Stop accepting it") : tr("Accept it as meant"),
                  (finding.accepted ? "Stop accepting " : "Accept ") + finding.code,
                  setAccepted(model_.map().settings, finding, !finding.accepted));
    }
    layout()->addWidget(detail_);
    model_.setSpotlight({true, finding.cells, remedies.empty() ? Patch{} : remedies.front().patch});
    if (!finding.cells.empty()) {
        emit model_.lookRequested(tightBoundsOf(model_.map().geometry(), finding.cells));
    }
}

void ProblemsPanel::addButton(const QString& text, const std::string& label, const Patch& patch) {
    auto* button = new QPushButton(text);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->installEventFilter(this);
    previews_.insert(button, patch);
    connect(button, &QPushButton::clicked, this, [this, label, patch] { model_.edit(label, patch); });
    detail_->layout()->addWidget(button);
}

bool ProblemsPanel::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) && previews_.contains(watched)) {
        model_.setSpotlight({true, model_.spotlight().cells, previews_[watched]});
    }
    return false;
}

} // namespace mapkiln
