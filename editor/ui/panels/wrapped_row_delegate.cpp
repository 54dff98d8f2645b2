#include "editor/ui/panels/wrapped_row_delegate.h"

#include <QHeaderView>
#include <QPainter>
#include <QPixmapCache>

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
    constexpr int kSpacing = 4;
    const int width =
        std::max(tree_.columnWidth(0) - tree_.indentation() * (index.parent().isValid() ? 2 : 1), 60);
    const std::pair key(width, index.data().toString());
    if (!heights_.contains(key)) {
        QStyleOptionViewItem sized = option;
        sized.rect = {0, 0, width, 1};
        heights_.insert(key, new int(QStyledItemDelegate::sizeHint(sized, index).height() + kSpacing));
    }
    return {width, *heights_[key]};
}

void WrappedRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const {
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver |
                                  QStyle::State_HasFocus)) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    const qreal scale = painter->device()->devicePixelRatio();
    const QString key = QString("cell %1 %2 %3 %4 %5 ")
                            .arg(option.rect.width())
                            .arg(option.rect.height())
                            .arg(scale)
                            .arg(option.palette.text().color().rgb())
                            .arg(index.data(Qt::DecorationRole).value<QIcon>().cacheKey()) +
                        index.data().toString();
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(option.rect.size() * scale);
        picture.setDevicePixelRatio(scale);
        picture.fill(option.palette.base().color());
        QStyleOptionViewItem atOrigin = option;
        atOrigin.rect.moveTo(0, 0);
        QPainter onPicture(&picture);
        QStyledItemDelegate::paint(&onPicture, atOrigin, index);
        onPicture.end();
        QPixmapCache::insert(key, picture);
    }
    painter->drawPixmap(option.rect.topLeft(), picture);
}

} // namespace mapkiln
