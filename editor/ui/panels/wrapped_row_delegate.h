#pragma once

#include <QCache>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace mapkiln {

/// Wraps the rows of a tree with one column. It caches their heights and pictures, since laying out the text
/// would otherwise take longer than the edit that caused the repaint.
class WrappedRowDelegate final : public QStyledItemDelegate {
public:
    explicit WrappedRowDelegate(QTreeView& tree);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const QTreeView& tree_;
    /// By width and text.
    mutable QCache<std::pair<int, QString>, int> heights_{2000};
};

} // namespace mapkiln
