#pragma once

#include <QLabel>
#include <QMessageBox>

namespace mapkiln {

/// A wrapping label in a quieter colour. Like every label of ours, it never takes its text for HTML.
QLabel* noteLabel(const QString& text = {});
/// One quiet line that takes the room there is, and is cut short rather than ask for more.
QLabel* hintLabel();
QLabel* plainLabel(const QString& text = {});

/// A message whose text may hold file names, and so is never taken for HTML.
class Message final : public QMessageBox {
public:
    Message(QWidget* parent, Icon icon, const QString& headline, const QString& detail);
};

void showError(QWidget* parent, const QString& headline, const QString& detail);

} // namespace mapkiln
