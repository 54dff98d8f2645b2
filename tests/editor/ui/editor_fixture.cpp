#include "tests/editor/ui/editor_fixture.h"

#include "editor/ui/application.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/panels/problem_tree.h"
#include "formats/maps/map_format.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QSettings>
#include <QTreeView>

namespace mapkiln {

void needApplication() {
    static int count = 1;
    static std::string name = "mapkiln-gui-tests";
    static char* arguments = name.data();
    if (QApplication::instance() == nullptr) {
        prepareApplication();
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        new Application(count, &arguments);
        applyTheme(Theme::Dark);
    }
}

// `QTest::qWaitForWindowActive` would return too early: a floating window counts as active when its parent
// is.
void giveKeysTo(QWidget& window) {
    REQUIRE(QTest::qWaitForWindowExposed(&window, 30000));
    window.activateWindow();
    REQUIRE(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }, 30000));
}

EditorFixture::EditorFixture() {
    qputenv("XDG_CONFIG_HOME", (scratch_ / "config").c_str());
    qputenv("XDG_DATA_HOME", (scratch_ / "data").c_str());
    needApplication();
    window_ = std::make_unique<MainWindow>();
    window_->show();
    giveKeysTo(*window_);
}

EditorFixture::EditorFixture(const Map& map) : EditorFixture() {
    saveMap(map, scratch_ / "map.kiln.json");
    window_->files().open(scratch_ / "map.kiln.json");
}

EditorFixture::~EditorFixture() {
    CHECK(std::ssize(answers_) == 0);
}

QPoint EditorFixture::inWindow(Cell cell) {
    auto& canvas = find<Canvas>();
    return canvas.mapTo(window_.get(), qt(canvas.viewport().pixelOf({cell.x + 0.5, cell.y + 0.5})).toPoint());
}

void EditorFixture::pointAt(Cell cell) {
    QTest::mouseMove(window_->windowHandle(), inWindow(cell));
}

void EditorFixture::press(Cell cell, Qt::MouseButton button) {
    pointAt(cell);
    QTest::mousePress(window_->windowHandle(), button, {}, inWindow(cell));
}

void EditorFixture::release(Cell cell, Qt::MouseButton button) {
    QTest::mouseRelease(window_->windowHandle(), button, {}, inWindow(cell));
}

void EditorFixture::drag(const std::vector<Cell>& cells, Qt::MouseButton button) {
    press(cells.front(), button);
    for (const Cell cell : cells) {
        pointAt(cell);
    }
    release(cells.back(), button);
}

void EditorFixture::keys(const char* sequence) {
    giveKeysTo(*window_);
    QTest::keySequence(window_->windowHandle(), QKeySequence(sequence));
}

QStringList EditorFixture::problems() {
    const QAbstractItemModel& rows = *find<QTreeView>("problems").model();
    QStringList codes;
    for (int row = 0; row < rows.rowCount(); ++row) {
        const QModelIndex cause = rows.index(row, 0);
        codes.append(cause.data(ProblemTree::kCodeRole).toString());
        for (int child = 0; child < rows.rowCount(cause); ++child) {
            codes.append(rows.index(child, 0, cause).data(ProblemTree::kCodeRole).toString());
        }
    }
    return codes;
}

void EditorFixture::onDialog(const std::function<void(QDialog&)>& answer) {
    answers_.push_back(answer);
    dialogWatch_.disconnect();
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog != nullptr && dialog->objectName() != "progress" && !answers_.empty()) {
            const auto next = answers_.front();
            answers_.erase(answers_.begin());
            next(*dialog);
        }
    });
    dialogWatch_.start(20);
}

void EditorFixture::answerWith(const QString& button) {
    onDialog([this, button](QDialog& dialog) {
        if (const auto* message = qobject_cast<QMessageBox*>(&dialog)) {
            lastMessage_ = message->text();
        }
        QTest::mouseClick(&buttonIn(dialog, button), Qt::LeftButton);
    });
}

void EditorFixture::chooseFile(const std::string& path) {
    onDialog([path](QDialog& dialog) {
        // A selected file wins over the typed name, and only real typing deselects it.
        dialog.findChild<QListView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(qt(path));
        // Later, as it may open a question of its own, which this timer must be free to answer.
        QTimer::singleShot(0, &dialog, &QDialog::accept);
    });
}

bool EditorFixture::awaitDialogs() const {
    return QTest::qWaitFor([this] { return answers_.empty(); }, 20000);
}

QAbstractButton& buttonIn(const QWidget& parent, const QString& text) {
    const QList<QAbstractButton*> buttons = parent.findChildren<QAbstractButton*>();
    const auto found = std::find_if(buttons.begin(), buttons.end(), [&](const QAbstractButton* button) {
        return button->isVisible() && button->text().remove('&').startsWith(text);
    });
    if (found == buttons.end()) {
        FAIL("There is no button " << text.toStdString());
    }
    return **found;
}

} // namespace mapkiln
