#pragma once

#include <QStyledItemDelegate>

namespace mapkiln {

/// Caches each list cell as a pixmap. Shaping and eliding the text would otherwise take longer than the edit
/// that caused the repaint.
class CachedCellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace mapkiln
