#pragma once

#include <QStyledItemDelegate>
#include <QTreeView>

namespace mapkiln {

/// Wraps the text of a tree with one column and two levels. `QTreeView::setWordWrap` alone does not make rows
/// taller, since the view gives its delegate no width when it asks for their size.
class WrappedRowDelegate final : public QStyledItemDelegate {
public:
    explicit WrappedRowDelegate(QTreeView& tree);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const QTreeView& tree_;
};

} // namespace mapkiln
