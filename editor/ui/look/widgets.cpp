#include "editor/ui/look/widgets.h"

#include <QPainter>

namespace mapkiln {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void paintFocusBorder(QPainter& painter, const QWidget& pane) {
    if (pane.hasFocus()) {
        for (const QRect& side : QRegion(pane.rect()) - (pane.rect() - (QMargins() + kFocusBorderWidth))) {
            painter.fillRect(side, pane.palette().highlight());
        }
    }
}

Message::Message(QWidget* parent, Icon icon, const QString& headline, const QString& detail)
    : QMessageBox(icon, "Mapkiln", headline + "\n\n" + detail, NoButton, parent) {
    setTextFormat(Qt::PlainText);
}

void showError(QWidget* parent, const QString& headline, const QString& detail) {
    Message(parent, QMessageBox::Warning, headline, detail).exec();
}

QLabel* hintLabel() {
    QLabel* label = noteLabel();
    label->setWordWrap(false);
    label->setIndent(8);
    label->setMinimumWidth(1);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return label;
}

} // namespace mapkiln
