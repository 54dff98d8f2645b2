#include "editor/ui/panels/cached_cell_delegate.h"

#include <QPainter>
#include <QPixmapCache>

namespace mapkiln {

void CachedCellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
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
