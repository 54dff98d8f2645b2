#include "editor/ui/panels/panels.h"

#include <QListWidget>

namespace mapkiln {

QWidget* historyPanel(EditorModel& model) {
    auto* list = new QListWidget;
    list->setObjectName("history");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto refresh = [list, &model] {
        const QSignalBlocker blocker(list);
        const History& history = model.document().history();
        const int rows = static_cast<int>(history.steps().size()) + 1;
        while (list->count() > rows) {
            delete list->item(list->count() - 1);
        }
        for (int row = 0; row < rows; ++row) {
            QListWidgetItem* item = row < list->count() ? list->item(row) : new QListWidgetItem(list);
            const History::Step* step = row > 0 ? &history.steps()[row - 1] : nullptr;
            item->setText(step == nullptr ? QObject::tr("As it was opened")
                                          : qt(step->label + (step->patch.walls().empty() || step->patch.shape
                                                                  ? ""
                                                                  : ": " + toString(step->patch))));
            item->setToolTip(item->text());
            item->setForeground(std::cmp_greater(row, history.position()) ? list->palette().placeholderText()
                                                                          : QBrush());
        }
        list->setCurrentRow(static_cast<int>(history.position()));
    };
    QObject::connect(&model, &EditorModel::documentChanged, list, [refresh, &model] {
        if (!model.workspace().isDragging()) {
            refresh();
        }
    });
    QObject::connect(list, &QListWidget::currentRowChanged, &model, [&model](int row) {
        if (row >= 0) {
            model.workspace().editDocument().moveInHistory(row);
        }
    });
    refresh();
    return list;
}

} // namespace mapkiln
