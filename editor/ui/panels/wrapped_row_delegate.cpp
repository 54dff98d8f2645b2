#include "editor/ui/panels/wrapped_row_delegate.h"

#include <QHeaderView>

namespace mapkiln {

WrappedRowDelegate::WrappedRowDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), tree_(tree) {
    tree.setWordWrap(true);
    // A scroll bar that came and went would change the width, and so the heights that decide whether it is
    // needed.
    tree.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    tree.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(tree.header(), &QHeaderView::sectionResized, this, [this] { emit sizeHintChanged({}); });
}

QSize WrappedRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int kRowGap = 6;
    const int indent = tree_.indentation() * (index.parent().isValid() ? 2 : 1);
    QStyleOptionViewItem sized = option;
    sized.rect = QRect(0, 0, std::max(tree_.columnWidth(0) - indent, 60), 1);
    return QStyledItemDelegate::sizeHint(sized, index) + QSize(0, kRowGap);
}

} // namespace mapkiln
