#pragma once

#include <QLabel>
#include <QMessageBox>

#include <functional>

namespace mapkiln {

/// A word-wrapped label in a muted colour. Like all these labels, it never interprets its text as HTML.
QLabel* noteLabel(const QString& text = {});
/// A one-line muted label that fills the available width, and is clipped rather than widening its parent.
QLabel* hintLabel();
QLabel* plainLabel(const QString& text = {});
/// A label that asks for its text only when it is painted. Call `update` when the text may have changed.
QLabel* lazyLabel(std::function<QString()> text);
/// Holds a one-line label whose text changes during a stroke. Put straight into a layout, it would have the
/// window laid out again for each change.
QWidget* withSteadyLayout(QLabel* label);
/// For a widget whose text changes during a stroke. It goes without kerning and ligatures, which take much of
/// the time to lay text out. Scripts that need shaping keep it.
void useUnshapedText(QWidget& widget);

/// A message whose text may hold file names, and so is never interpreted as HTML.
class Message final : public QMessageBox {
public:
    Message(QWidget* parent, Icon icon, const QString& headline, const QString& detail);
};

void showError(QWidget* parent, const QString& headline, const QString& detail);

} // namespace mapkiln
