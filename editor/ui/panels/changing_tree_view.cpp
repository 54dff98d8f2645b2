#include "editor/ui/panels/changing_tree_view.h"

namespace mapkiln {

void ChangingTreeView::reset() {
    if (!isVisible() || !updatesEnabled()) {
        QTreeView::reset();
        return;
    }
    // Not `setUpdatesEnabled`, which repaints everything afterwards.
    viewport()->setAttribute(Qt::WA_UpdatesDisabled, true);
    QTreeView::reset();
    doItemsLayout();
    viewport()->setAttribute(Qt::WA_UpdatesDisabled, false);

    const auto updateThoseNotIn = [this](const QList<ShownRow>& others, const QList<ShownRow>& rows) {
        for (const ShownRow& row : rows) {
            if (!others.contains(row)) {
                viewport()->update(0, row.rect.top(), viewport()->width(), row.rect.height());
            }
        }
    };
    const QList<ShownRow> rows = visibleRows();
    updateThoseNotIn(painted_, rows);
    updateThoseNotIn(rows, painted_);
}

void ChangingTreeView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    painted_ = visibleRows();
}

QList<ChangingTreeView::ShownRow> ChangingTreeView::visibleRows() const {
    QList<ShownRow> rows;
    for (QModelIndex index = indexAt({0, 0}); index.isValid(); index = indexBelow(index)) {
        const QRect rect = visualRect(index);
        rows.append({rect, index.data().toString(), index.data(Qt::DecorationRole).value<QIcon>().cacheKey(),
                     model()->hasChildren(index), isExpanded(index), selectionModel()->isSelected(index),
                     index == currentIndex()});
        if (rect.bottom() >= viewport()->rect().bottom()) {
            break;
        }
    }
    return rows;
}

} // namespace mapkiln
