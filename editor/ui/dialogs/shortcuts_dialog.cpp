#include "editor/ui/dialogs/dialogs.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMenuBar>
#include <QTextBrowser>

namespace mapkiln {

namespace {

QString shortcutRow(const QString& what, const QString& how) {
    return QString("<tr><td>%1&nbsp;&nbsp;&nbsp;</td><td><b>%2</b></td></tr>")
        .arg(what.toHtmlEscaped(), how.toHtmlEscaped());
}

QString headingRow(const QString& title) {
    return "<tr><td colspan=2><h3><br>" + title + "</h3></td></tr>";
}

QString rowsOf(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            rows += rowsOf(*action->menu());
        } else if (!action->shortcut().isEmpty()) {
            rows += shortcutRow(action->iconText(),
                                QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)
                                    .replace("; ", " or "));
        }
    }
    return rows;
}

QString gestureRows() {
    return headingRow("On the canvas") + shortcutRow("Use the tool", "Left button") +
           shortcutRow("Erase", "Right button") +
           shortcutRow("Pan", "Space+drag, middle button, wheel, arrows") +
           shortcutRow("Zoom", "Ctrl+wheel") + headingRow("In the playtest") +
           shortcutRow("Select a tank, or change its mode", "Click it") +
           shortcutRow("Send it", "Click a cell") + shortcutRow("Drive", "W A S D, arrows") +
           shortcutRow("Pan", "Drag") + shortcutRow("Orbit and tilt", "Right-drag, Shift+drag") +
           shortcutRow("Zoom", "Wheel, pinch") + shortcutRow("Frame the selected tank", "F");
}

} // namespace

void showShortcuts(QWidget* window) {
    QStringList columns{gestureRows(), "", ""};
    for (const QAction* title : window->findChild<QMenuBar*>()->actions()) {
        const auto shorter = [](const QString& a, const QString& b) {
            return a.count("<tr>") < b.count("<tr>");
        };
        *std::min_element(columns.begin(), columns.end(), shorter) +=
            headingRow(title->iconText()) + rowsOf(*title->menu());
    }
    auto* page = new QTextBrowser;
    page->setHtml("<table width=100% cellpadding=6><tr><td><table>" +
                  columns.join("</table></td><td><table>") + "</table></td></tr></table>");
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Shortcuts"));
    (new QVBoxLayout(dialog))->addWidget(page);
    dialog->resize(1080, 660);
    dialog->show();
}

} // namespace mapkiln
