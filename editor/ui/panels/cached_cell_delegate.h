#pragma once

#include <QStyledItemDelegate>

namespace mapkiln {

/// Paints a cell of a list once, and from a picture after that. Shaping and eliding a list's text would
/// otherwise take longer than the edit that had it repainted.
class CachedCellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace mapkiln
