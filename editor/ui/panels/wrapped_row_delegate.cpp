#include "editor/ui/panels/wrapped_row_delegate.h"

#include <QHeaderView>
#include <QPainter>
#include <QtMath>

#include <utility>

namespace mapkiln {

namespace {

constexpr int kRowMargin = 3;

int textIndentOf(const QStyleOptionViewItem& option) {
    return option.decorationSize.width() + 3 * kRowMargin;
}

} // namespace

WrappedRowDelegate::WrappedRowDelegate(QTreeView& tree) : QAbstractItemDelegate(&tree), tree_(tree) {
    // A scroll bar that came and went would change the width, and so the heights that decide whether it is
    // needed.
    tree.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    tree.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(tree.header(), &QHeaderView::sectionResized, this, [this] { emit sizeHintChanged({}); });
}

const WrappedRowDelegate::Text& WrappedRowDelegate::textOf(const QStyleOptionViewItem& option,
                                                           const QModelIndex& index) const {
    const int indent = tree_.indentation() * (index.parent().isValid() ? 2 : 1) + textIndentOf(option);
    const int width = std::max(tree_.columnWidth(0) - indent - kRowMargin, 40);
    if (font_ != option.font) {
        font_ = option.font;
        texts_.clear();
        pictures_.clear();
    }
    const std::pair key(width, index.data().toString());
    if (const Text* known = texts_[key]) {
        return *known;
    }
    auto* text = new Text{QTextLayout(key.second, option.font), {width, 0}};
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text->lines.setTextOption(wrapping);
    text->lines.setCacheEnabled(true);
    text->lines.beginLayout();
    for (QTextLine line = text->lines.createLine(); line.isValid(); line = text->lines.createLine()) {
        line.setLineWidth(width);
        line.setPosition(QPoint(0, text->size.height()));
        text->size.rheight() += qCeil(line.height());
    }
    text->lines.endLayout();
    texts_.insert(key, text);
    return *text;
}

QSize WrappedRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QSize text = textOf(option, index).size;
    return {text.width() + textIndentOf(option) + kRowMargin,
            std::max(text.height(), option.decorationSize.height()) + 2 * kRowMargin};
}

QPixmap WrappedRowDelegate::pictureOf(const QTextLine& line, const QString& words,
                                      const QStyleOptionViewItem& option) const {
    if (const QPixmap* known = pictures_[words]) {
        return *known;
    }
    // The last letter may overhang.
    QPixmap picture(QSize(qCeil(line.naturalTextWidth()) + 2, qCeil(line.height())) *
                    tree_.devicePixelRatio());
    picture.setDevicePixelRatio(tree_.devicePixelRatio());
    picture.fill(option.palette.base().color());
    QPainter painter(&picture);
    painter.setPen(option.palette.text().color());
    line.draw(&painter, -line.position());
    painter.end();
    pictures_.insert(words, new QPixmap(picture));
    return picture;
}

void WrappedRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const {
    const Text& text = textOf(option, index);
    const QPoint corner = option.rect.topLeft() + QPoint(textIndentOf(option), kRowMargin);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->setPen(option.palette.highlightedText().color());
        text.lines.draw(painter, corner);
    } else {
        if (const std::tuple look(option.palette.text().color(), option.palette.base().color(),
                                  tree_.devicePixelRatio());
            std::exchange(look_, look) != look) {
            pictures_.clear();
        }
        for (int number = 0; number < text.lines.lineCount(); ++number) {
            const QTextLine line = text.lines.lineAt(number);
            painter->drawPixmap(
                corner + line.position(),
                pictureOf(line, text.lines.text().mid(line.textStart(), line.textLength()), option));
        }
    }
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, {option.rect.topLeft() + QPoint(kRowMargin, kRowMargin), option.decorationSize});
}

} // namespace mapkiln
