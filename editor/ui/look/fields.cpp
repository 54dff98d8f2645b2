#include "editor/ui/look/fields.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>
#include <QToolBar>

namespace mapkiln {

namespace {

QWidget* focusedField() {
    QWidget* focused = QApplication::focusWidget();
    return qobject_cast<QLineEdit*>(focused) != nullptr || qobject_cast<QAbstractSpinBox*>(focused) != nullptr
               ? focused
               : nullptr;
}

/// Watches a field's ancestor, to which the field passes Enter after acting on it.
class EnterFilter final : public QObject {
public:
    explicit EnterFilter(QWidget& home) : QObject(&home), home_(home) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        QWidget* field = key == Qt::Key_Return || key == Qt::Key_Enter ? focusedField() : nullptr;
        if (field != nullptr) {
            // A floated dock is a window with a focus of its own.
            field->clearFocus();
            home_.setFocus();
        }
        return field != nullptr;
    }

private:
    QWidget& home_;
};

class WheelAndUndoFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool isUndo =
            key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                               key->keyCombination() == (Qt::CTRL | Qt::Key_Y));
        if (isUndo || event->type() == QEvent::Wheel) {
            event->ignore();
            return true;
        }
        return false;
    }
};

} // namespace

void finishTyping() {
    if (QWidget* field = focusedField()) {
        field->clearFocus();
        field->setFocus();
    }
}

void leaveFieldsOnEnter(QWidget& window, QWidget& home) {
    auto* filter = new EnterFilter(home);
    for (QWidget* child : window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (qobject_cast<QDockWidget*>(child) != nullptr || qobject_cast<QToolBar*>(child) != nullptr) {
            child->installEventFilter(filter);
        }
    }
}

void passOnWheelAndUndo(QWidget& parent) {
    auto* filter = new WheelAndUndoFilter(&parent);
    for (QWidget* field : parent.findChildren<QWidget*>()) {
        if (qobject_cast<QAbstractSpinBox*>(field) != nullptr || qobject_cast<QComboBox*>(field) != nullptr ||
            qobject_cast<QSlider*>(field) != nullptr) {
            field->installEventFilter(filter);
            if (field->focusPolicy() == Qt::WheelFocus) {
                field->setFocusPolicy(Qt::StrongFocus);
            }
        }
    }
}

} // namespace mapkiln
