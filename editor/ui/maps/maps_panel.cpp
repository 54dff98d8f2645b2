#include "editor/ui/maps/maps_panel.h"

#include "editor/core/level_problems.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/maps/navigation.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

class MapsPanel final : public QWidget {
public:
    MapsPanel(EditorModel& model, const Actions& actions) : model_(model) {
        search_->setObjectName("map-search");
        search_->setPlaceholderText(tr("Find a map"));
        search_->setClearButtonEnabled(true);
        search_->installEventFilter(this);
        setFocusProxy(search_);
        list_->setObjectName("maps");
        list_->setHeaderLabels({tr("Map"), "●", "▲"});
        list_->headerItem()->setToolTip(ErrorsColumn, tr("Errors"));
        list_->headerItem()->setToolTip(WarningsColumn, tr("Warnings"));
        list_->headerItem()->setForeground(ErrorsColumn, qt(kErrorColour));
        list_->headerItem()->setForeground(WarningsColumn, qt(kWarningColour));
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setTextElideMode(Qt::ElideMiddle);
        list_->setMinimumHeight(40);
        list_->header()->setStretchLastSection(false);
        list_->header()->setMinimumSectionSize(26);
        list_->header()->setDefaultSectionSize(26);
        list_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
        list_->setSortingEnabled(true);
        list_->sortByColumn(NameColumn, Qt::AscendingOrder);
        list_->header()->setSortIndicatorShown(false);
        list_->headerItem()->setData(ErrorsColumn, Qt::InitialSortOrderRole, Qt::DescendingOrder);
        list_->headerItem()->setData(WarningsColumn, Qt::InitialSortOrderRole, Qt::DescendingOrder);

        auto* top = new QHBoxLayout;
        top->addWidget(search_);
        for (const char* id : {"back", "overview"}) {
            auto* button = new QToolButton;
            button->setDefaultAction(actions[id]);
            button->setAutoRaise(true);
            top->addWidget(button);
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(2, 2, 2, 2);
        layout->setSpacing(2);
        layout->addLayout(top);
        layout->addWidget(list_);

        connect(search_, &QLineEdit::textChanged, this, &MapsPanel::filter);
        connect(list_, &QTreeWidget::currentItemChanged, this, &MapsPanel::open);
        connect(list_, &QTreeWidget::itemClicked, this, &MapsPanel::open);
        connect(&model, &EditorModel::panelsDue, this, &MapsPanel::refresh);
        connect(&model, &EditorModel::browsed, this, &MapsPanel::markShown);
        refresh();
    }

protected:
    /// The search field's arrows go through the matches, and Enter opens the first.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool isOnMatch = list_->currentItem() != nullptr && !list_->currentItem()->isHidden();
        const bool isArrow = key == Qt::Key_Up || key == Qt::Key_Down;
        if (isArrow && isOnMatch) {
            QCoreApplication::sendEvent(list_, event);
        } else if (isArrow || key == Qt::Key_Return || key == Qt::Key_Enter) {
            open(bestMatch());
        }
        return isArrow;
    }

private:
    enum Column { NameColumn, ErrorsColumn, WarningsColumn };

    /// The shortest name that matches, so that "cave" finds that map and not "cave_entrance".
    QTreeWidgetItem* bestMatch() const {
        QTreeWidgetItem* best = nullptr;
        for (QTreeWidgetItem* row : rows_) {
            if (row->isSelected() && !row->isHidden() && hasPicked_) {
                return row;
            }
            if (!row->isHidden() &&
                (best == nullptr || row->text(NameColumn).size() < best->text(NameColumn).size())) {
                best = row;
            }
        }
        return best;
    }

    void open(const QTreeWidgetItem* row) {
        if (const auto found = std::ranges::find(rows_, row); found != rows_.end()) {
            hasPicked_ = true;
            showLevel(model_, packing_.levels()[found - rows_.begin()]);
        }
    }

    void filter() {
        hasPicked_ = false;
        const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
        const QSignalBlocker blocker(list_);
        for (QTreeWidgetItem* row : rows_) {
            row->setHidden(!std::ranges::all_of(words, [&](const QString& word) {
                return row->text(NameColumn).contains(word, Qt::CaseInsensitive);
            }));
        }
    }

    void markShown() {
        const PackedLevel* level = model_.browser().level();
        if (const PackedLevel* own = level != nullptr ? packing_.find(level->id) : nullptr) {
            const QSignalBlocker blocker(list_);
            list_->setCurrentItem(rows_[own - packing_.levels().data()]);
            list_->scrollToItem(list_->currentItem());
        }
    }

    void listLevels() {
        packing_ = model_.map().settings.packing;
        const QSignalBlocker blocker(list_);
        list_->clear();
        rows_.clear();
        for (const PackedLevel& level : packing_.levels()) {
            rows_.push_back(new QTreeWidgetItem(list_, {qt(level.name())}));
            rows_.back()->setForeground(ErrorsColumn, qt(kErrorColour));
            rows_.back()->setForeground(WarningsColumn, qt(kWarningColour));
        }
        filter();
    }

    void refresh() {
        const bool isNew = packing_ != model_.map().settings.packing;
        // Otherwise each count that changes would sort the list again.
        list_->setSortingEnabled(false);
        if (isNew) {
            listLevels();
        }
        const auto shown = [](int count) { return count > 0 ? QVariant(count) : QVariant(); };
        for (auto row = rows_.begin();
             const auto& [counts, isUnreached] : problemsByLevel(model_.problems(), packing_)) {
            QTreeWidgetItem& item = **row++;
            item.setData(ErrorsColumn, Qt::DisplayRole, shown(counts.errors));
            item.setData(WarningsColumn, Qt::DisplayRole, shown(counts.warnings));
            item.setData(NameColumn, Qt::ForegroundRole,
                         isUnreached ? palette().placeholderText() : QVariant());
            item.setToolTip(NameColumn, "<nobr>" + item.text(NameColumn).toHtmlEscaped() + ": " +
                                            qt(toString(counts)) +
                                            (isUnreached ? tr(". It is never reached.") : ""));
        }
        list_->setSortingEnabled(true);
        list_->header()->setSortIndicatorShown(false);
        if (isNew) {
            markShown();
        }
    }

    EditorModel& model_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
    Packing packing_;
    /// One for each level of `packing_`.
    std::vector<QTreeWidgetItem*> rows_;
    /// Whether a row has been opened since the search changed.
    bool hasPicked_ = false;
};

} // namespace

QWidget* mapsPanel(EditorModel& model, const Actions& actions) {
    return new MapsPanel(model, actions);
}

} // namespace mapkiln
