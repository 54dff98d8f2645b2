#include "bake/map/copies.h"
#include "bake/paths/door_ranking.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/jobs/background_job.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/maps/navigation.h"
#include "editor/ui/panels/panels.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace mapkiln {
namespace {

/// Ranks the doors in the background, and only while it can be seen.
class DoorsPanel final : public QWidget {
public:
    explicit DoorsPanel(EditorModel& model) : model_(model) {
        list_->setObjectName("doors");
        list_->setHeaderLabels({tr("Door at"), tr("Frees"), tr("If closed"), ""});
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setMouseTracking(true);
        list_->setMinimumHeight(48);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(kHarmColumn, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 4, 6, 4);
        layout->setSpacing(4);
        layout->addWidget(summary_);
        summary_->setIndent(0);
        layout->addWidget(list_, 1);

        connect(list_, &QTreeView::entered, this, [this](const QModelIndex& index) { preview(index.row()); });
        connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& index) { preview(index.row()); });
        connect(list_, &QTreeView::clicked, this, &DoorsPanel::follow);
        connect(list_, &QTreeView::activated, this, &DoorsPanel::follow);
        delay_.setSingleShot(true);
        delay_.setInterval(150);
        connect(&delay_, &QTimer::timeout, this, &DoorsPanel::rank);
        connect(&model, &EditorModel::mapChanged, this, &DoorsPanel::invalidate);
        invalidate();
    }

protected:
    /// A tab that is behind another counts as shown, but is not painted.
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!list_->isEnabled() && !job_.isRunning() && !delay_.isActive()) {
            summary_->setText(tr("%1 Ranking the doors…").arg(budget()));
            delay_.start();
        }
    }

private:
    static constexpr int kHarmColumn = 2;
    static constexpr int kCloseColumn = 3;

    QString budget() const {
        if (!model_.map().geometry().hasScreens()) {
            return tr("This map has no screens, and so no limit on doors.");
        }
        return tr("%1 of %2 edge points.")
            .arg(model_.baked().tables().edgePointCount())
            .arg(model_.map().settings.edgeCap);
    }

    void invalidate() {
        job_.cancel();
        delay_.stop();
        list_->setEnabled(false);
        update();
    }

    void rank() {
        job_.start([this, map = model_.map()](const Progress& progress) {
            return [this, doors = rankDoors(map.terrain, progress, Copies(map))] { showDoors(doors); };
        });
    }

    /// Empty if it may be closed.
    QString whyKeptOpen(const Door& door) const {
        for (const Cell cell : Copies(model_.map()).of(door.cells())) {
            if (model_.map().protection[cell] != 0) {
                return tr("Protected");
            }
            if (hasStartOrNestAt(model_.map().entities, cell)) {
                return tr("Occupied");
            }
        }
        return {};
    }

    void showDoors(const std::vector<RankedDoor>& doors) {
        list_->clear();
        doors_ = doors;
        std::stable_partition(doors_.begin(), doors_.end(),
                              [&](const RankedDoor& ranked) { return whyKeptOpen(ranked.door).isEmpty(); });
        QList<QTreeWidgetItem*> items;
        for (const auto& [door, harm] : doors_) {
            const QString reason = whyKeptOpen(door);
            auto* item = items.emplace_back(
                new QTreeWidgetItem({qt(model_.map().nameOf(door.crossings.front()[0])),
                                     QString::number(-edgePointChange(model_.map().terrain, closing(door))),
                                     qt(toString(harm)), reason.isEmpty() ? tr("Close") : reason}));
            item->setToolTip(0, tr("The door %1").arg(qt(nameOf(door.border, model_.map()))));
            item->setForeground(
                kCloseColumn, palette().brush(QPalette::Active,
                                              reason.isEmpty() ? QPalette::Link : QPalette::PlaceholderText));
        }
        list_->addTopLevelItems(items);
        list_->setEnabled(true);
        summary_->setText(tr("%1 The least needed doors come first.").arg(budget()));
    }

    Patch closing(const Door& door) const {
        return model_.workspace()
            .withCopies(Patch::painting(model_.map().terrain, door.cells(), Tile::Wall))
            .value();
    }

    void preview(int row) {
        if (row >= 0 && list_->isEnabled()) {
            model_.setHighlight({this, {}, closing(doors_[row].door)});
        }
    }

    void follow(const QModelIndex& index) {
        if (!list_->isEnabled()) {
            return;
        }
        const Door& door = doors_[index.row()].door;
        if (index.column() == kCloseColumn && whyKeptOpen(door).isEmpty()) {
            model_.workspace().editExactly("Close door", closing(door));
        } else {
            lookAtCells(model_, door.cells());
        }
    }

    EditorModel& model_;
    QLabel* summary_ = hintLabel();
    /// Disabled while it is out of date.
    QTreeWidget* list_ = new QTreeWidget;
    std::vector<RankedDoor> doors_;
    QTimer delay_;
    BackgroundJob job_{[this](const QString& cause) {
                           showDoors({});
                           summary_->setText(tr("Could not rank the doors: %1").arg(cause));
                       },
                       [this](int percent) {
                           summary_->setText(tr("%1 Ranking the doors: %2%").arg(budget()).arg(percent));
                       }};
};

} // namespace

QWidget* doorsPanel(EditorModel& model) {
    return new DoorsPanel(model);
}

} // namespace mapkiln
