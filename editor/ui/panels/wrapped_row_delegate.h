#pragma once

#include <QAbstractItemDelegate>
#include <QCache>
#include <QTextLayout>
#include <QTreeView>

namespace mapkiln {

/// Draws the rows of a tree with one column, as an icon and wrapped text. It lays out each text once and
/// keeps pictures of the lines, since Qt's own delegate takes longer than the edit that caused the repaint.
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
    };

    /// The result is valid until the next call.
    const Text& textOf(const QStyleOptionViewItem& option, const QModelIndex& index) const;
    /// On the list's background.
    QPixmap pictureOf(const QTextLine& line, const QString& words, const QStyleOptionViewItem& option) const;

    const QTreeView& tree_;
    /// That of both caches.
    mutable QFont font_;
    /// By width and text.
    mutable QCache<std::pair<int, QString>, Text> texts_{200};
    /// By a line's words. When a number in a finding changes, most of its lines stay the same.
    mutable QCache<QString, QPixmap> pictures_{200};
    /// The colours of text and background, and the pixel ratio of `pictures_`.
    mutable std::tuple<QColor, QColor, qreal> look_;
};

} // namespace mapkiln
