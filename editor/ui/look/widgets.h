#pragma once

#include <QLabel>
#include <QMessageBox>

namespace mapkiln {

/// A word-wrapped label in a muted colour. Like all these labels, it never interprets its text as HTML.
QLabel* noteLabel(const QString& text = {});
/// A one-line muted label that fills the available width, and is clipped rather than widening its parent.
QLabel* hintLabel();
QLabel* plainLabel(const QString& text = {});

inline constexpr int kFocusBorderWidth = 2;
/// Outlines a pane while it has the keyboard. The same letters choose tools in one pane and drive in another.
void paintFocusBorder(QPainter& painter, const QWidget& pane);

/// A message whose text may hold file names, and so is never interpreted as HTML.
class Message final : public QMessageBox {
public:
    Message(QWidget* parent, Icon icon, const QString& headline, const QString& detail);
};

void showError(QWidget* parent, const QString& headline, const QString& detail);

} // namespace mapkiln
