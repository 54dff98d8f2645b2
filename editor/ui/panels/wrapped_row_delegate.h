#pragma once

#include <QAbstractItemDelegate>
#include <QCache>
#include <QTextLayout>
#include <QTreeView>

namespace mapkiln {

/// Draws the rows of a tree with one column, as an icon and wrapped text. It lays out each text once and
/// keeps its picture, since Qt's own delegate takes longer than the edit that caused the repaint.
class WrappedRowDelegate final : public QAbstractItemDelegate {
public:
    explicit WrappedRowDelegate(QTreeView& tree);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    struct Text {
        QTextLayout lines;
        QSize size;
        /// On the list's background. `colours` are its text's and its background's.
        QPixmap picture = {};
        std::pair<QColor, QColor> colours = {};
    };

    /// The result is valid until the next call.
    Text& textOf(const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const QTreeView& tree_;
    /// By width, font and text.
    mutable QCache<std::pair<std::pair<int, QFont>, QString>, Text> texts_{200};
};

} // namespace mapkiln
