#pragma once

#include "editor/ui/editor_model.h"

#include <QSpinBox>

namespace mapkiln {

/// A spin box that takes its value when the typing is finished, and says why if it cannot. A stock one
/// ignores the digit that would pass its maximum, and forgets a value below its minimum, both in silence.
template <typename SpinBox = QSpinBox>
class NumberField : public SpinBox {
public:
    explicit NumberField(EditorModel& model) : model_(model) { this->setKeyboardTracking(false); }

protected:
    QValidator::State validate(QString& text, int& position) const override {
        return std::max(SpinBox::validate(text, position), QValidator::Intermediate);
    }

    /// Qt calls this with finished text that is not acceptable.
    void fixup(QString& text) const override {
        SpinBox::fixup(text);
        if (int position = 0; validate(text, position) != QValidator::Acceptable) {
            emit model_.said(QObject::tr("Not changed: “%1” is not %2 from %3 to %4.")
                                 .arg(this->cleanText(), kindOfNumber(), this->textFromValue(this->minimum()),
                                      this->textFromValue(this->maximum())));
        }
    }

    virtual QString kindOfNumber() const {
        if constexpr (std::is_same_v<SpinBox, QDoubleSpinBox>) {
            return QObject::tr("a number of at most %1 decimals").arg(this->decimals());
        } else {
            return QObject::tr("a whole number");
        }
    }

private:
    EditorModel& model_;
};

/// Applies the text that is being typed in any field, as leaving the field would.
void finishTyping();

/// Makes Enter in a field of the window's docks and tool bars move the focus to `home`, so that the next key
/// is a shortcut and does not change the field.
void leaveFieldsOnEnter(QWidget& window, QWidget& home);

/// Makes the number fields and drop-down lists in a widget pass on the wheel, so that it scrolls, and the
/// undo keys, so that they undo edits of the map.
void passOnWheelAndUndo(QWidget& parent);

} // namespace mapkiln
