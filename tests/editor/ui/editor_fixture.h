#pragma once

#include "editor/ui/main_window.h"
#include "tests/support/support.h"

#include <QAbstractButton>
#include <QDebug>
#include <QLabel>
#include <QTest>

// How a failed assertion prints Qt's values.
template <typename Value>
requires std::same_as<Value, QSize> || std::same_as<Value, QPoint> || std::same_as<Value, QRect> ||
    std::same_as<Value, QImage>
        std::ostream& operator<<(std::ostream& out, const Value& value) {
    return out << QDebug::toString(value).toStdString();
}
inline std::ostream& operator<<(std::ostream& out, const QString& text) {
    return out << '"' << text.toStdString() << '"';
}

namespace mapkiln {

/// Made on first use, so that listing the tests needs no display. It lasts until the process ends.
void needApplication();

/// Activates a top-level window, and waits until the display has given it the keyboard.
void giveKeysTo(QWidget& window);

/// An editor window on the screen, with settings of its own, driven by real events.
class EditorFixture {
public:
    EditorFixture();
    explicit EditorFixture(const Map& map);
    ~EditorFixture();

    MainWindow& window() { return *window_; }
    EditorModel& model() { return window_->model(); }
    const Map& map() { return model().map(); }
    const TempFolder& scratch() const { return scratch_; }

    template <typename Widget>
    Widget& find(const QString& name = {}) {
        auto* widget = window_->findChild<Widget*>(name);
        REQUIRE(widget != nullptr);
        return *widget;
    }

    /// Moves the mouse over the canvas, and drags from cell to cell with a button down.
    void pointAt(Cell cell);
    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    void drag(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton);
    void keys(const char* sequence);
    /// The codes in the problems list.
    QStringList problems();

    /// Runs `answer` on the next dialog that opens. The test fails if none does.
    void onDialog(const std::function<void(QDialog&)>& answer);
    /// Answers the next dialog with a button, keeping what it said.
    void answerWith(const QString& button);
    /// Answers the next dialog, which must be for choosing a file.
    void chooseFile(const std::string& path);
    const QString& lastMessage() const { return lastMessage_; }
    bool awaitDialogs() const;

private:
    QPoint inWindow(Cell cell);

    TempFolder scratch_;
    std::unique_ptr<MainWindow> window_;
    QTimer dialogWatch_;
    std::vector<std::function<void(QDialog&)>> answers_;
    QString lastMessage_;
};

/// The visible button whose text starts so.
QAbstractButton& buttonIn(const QWidget& parent, const QString& text);

} // namespace mapkiln
