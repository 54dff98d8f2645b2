#include "editor/ui/panels/changing_tree_view.h"

#include <QPaintEvent>
#include <QScrollBar>

namespace mapkiln {

void ChangingTreeView::setModel(QAbstractItemModel* model) {
    QTreeView::setModel(model);
    connect(model, &QAbstractItemModel::layoutChanged, this, &ChangingTreeView::followLayout);
}

void ChangingTreeView::followLayout() {
    if (!isVisible() || !updatesEnabled()) {
        return;
    }
    // Not `setUpdatesEnabled`, which repaints everything afterwards.
    viewport()->setAttribute(Qt::WA_UpdatesDisabled, true);
    isFollowingLayout_ = true;
    executeDelayedItemsLayout();
    isFollowingLayout_ = false;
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

/// Qt's own places the scroll bars and the viewport again, which a change of rows does not need.
void ChangingTreeView::updateGeometries() {
    isFollowingLayout_ ? updateScrollRange() : QTreeView::updateGeometries();
}

/// It scrolls by rows, until the last is wholly in view.
void ChangingTreeView::updateScrollRange() {
    int rows = 0;
    QModelIndex last;
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QModelIndex index = model()->index(row, 0);
        const int children = isExpanded(index) ? model()->rowCount(index) : 0;
        rows += 1 + children;
        last = children > 0 ? model()->index(children - 1, 0, index) : index;
    }
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    int inLastPage = 0;
    for (int room = viewport()->height(); last.isValid(); last = indexAbove(last), ++inLastPage) {
        room -= itemDelegate()->sizeHint(option, last).height();
        if (room < 0) {
            break;
        }
    }
    inLastPage = std::min(rows, std::max(inLastPage, 1));
    verticalScrollBar()->setRange(0, rows - inLastPage);
    if (inLastPage < rows) {
        verticalScrollBar()->setPageStep(inLastPage);
    }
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
