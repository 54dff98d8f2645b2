#include "editor/ui/panels/changing_tree_view.h"

#include <QPaintEvent>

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
                viewport()->update(wholeWidthOf(row));
            }
        }
    };
    const QList<ShownRow> rows = visibleRows();
    updateThoseNotIn(painted_, rows);
    updateThoseNotIn(rows, painted_);
}

/// Qt's own asks the window system where the pointer is, and waits for the answer.
void ChangingTreeView::paintEvent(QPaintEvent* event) {
    executeDelayedItemsLayout();
    painted_ = visibleRows();
    QStylePainter painter(viewport());
    QModelIndex index = indexAt({0, 0});
    for (const ShownRow& row : std::as_const(painted_)) {
        if (event->region().intersects(wholeWidthOf(row))) {
            paintRow(painter, row, index);
        }
        index = indexBelow(index);
    }
}

void ChangingTreeView::paintRow(QStylePainter& painter, const ShownRow& row, const QModelIndex& index) const {
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    option.state.setFlag(QStyle::State_Selected, row.isSelected);
    option.rect = wholeWidthOf(row);
    if (row.isSelected) {
        painter.fillRect(option.rect, option.palette.highlight());
    }
    if (row.isCurrent && hasFocus()) {
        QStyleOptionFocusRect focus;
        focus.initFrom(this);
        focus.rect = option.rect;
        painter.drawPrimitive(QStyle::PE_FrameFocusRect, focus);
    }
    if (row.hasChildren) {
        QStyleOptionViewItem arrow = option;
        arrow.state |= QStyle::State_Children | (row.isExpanded ? QStyle::State_Open : QStyle::State_None);
        arrow.rect = {row.rect.left() - indentation(), row.rect.top(), indentation(), row.rect.height()};
        painter.drawPrimitive(QStyle::PE_IndicatorBranch, arrow);
    }
    option.rect = row.rect;
    itemDelegate()->paint(&painter, option, index);
}

QRect ChangingTreeView::wholeWidthOf(const ShownRow& row) const {
    return {0, row.rect.top(), viewport()->width(), row.rect.height()};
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
