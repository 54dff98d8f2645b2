#include "editor/ui/look/widgets.h"

namespace mapkiln {

namespace {

class LabelHolder final : public QWidget {
public:
    explicit LabelHolder(QLabel* label) : label_(label) {
        label->setParent(this);
        // Otherwise each new text repaints every widget behind it.
        label->setAutoFillBackground(true);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {1, fontMetrics().height()}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { label_->resize(size()); }

private:
    QLabel* label_;
};

class LazyLabel final : public QLabel {
public:
    explicit LazyLabel(std::function<QString()> text) : text_(std::move(text)) {
        setTextFormat(Qt::PlainText);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        setText(text_());
        QLabel::paintEvent(event);
    }

private:
    std::function<QString()> text_;
};

} // namespace

QLabel* lazyLabel(std::function<QString()> text) {
    return new LazyLabel(std::move(text));
}

QWidget* withSteadyLayout(QLabel* label) {
    return new LabelHolder(label);
}

void useUnshapedText(QWidget& widget) {
    QFont font;
    font.setStyleStrategy(QFont::PreferNoShaping);
    widget.setFont(font);
}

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
