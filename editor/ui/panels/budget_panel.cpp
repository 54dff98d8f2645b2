#include "bake/baker/budget.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/panels/panels.h"

#include <QLocale>
#include <QPainter>

namespace mapkiln {

namespace {

class BudgetView final : public QWidget {
public:
    explicit BudgetView(const EditorModel& model) : model_(model) {
        setObjectName("budget");
        setMinimumHeight(5 * rowHeight() + 8);
        connect(&model, &EditorModel::panelsDue, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QRect row(8, 6, width() - 16, fontMetrics().height());
        for (const BudgetLine& line : budgetOf(model_.baked())) {
            const auto figure = [&](std::int64_t value) {
                return line.unit == BudgetLine::Unit::Bytes ? locale().formattedDataSize(value, 1)
                                                            : QString::number(value);
            };
            const bool isOver = line.limit > 0 && line.used > line.limit;
            painter.setPen(palette().text().color());
            painter.drawText(row, Qt::AlignLeft, qt(line.name));
            painter.setPen(isOver ? qt(kErrorColour) : palette().text().color());
            painter.drawText(row, Qt::AlignRight,
                             line.limit == 0 ? figure(line.used)
                                             : tr("%1 of %2%3")
                                                   .arg(figure(line.used), figure(line.limit),
                                                        isOver ? tr(": over the limit") : ""));
            QRect bar(row.left(), row.bottom() + 3, row.width(), line.limit == 0 ? 0 : 5);
            if (line.limit > 0) {
                painter.fillRect(bar, palette().base());
                bar.setWidth(static_cast<int>(std::min(line.used, line.limit) * bar.width() / line.limit));
                const Colour within = line.used * 10 > line.limit * 9 ? kWarningColour : mapColours().accent;
                painter.fillRect(bar, qt(isOver ? kErrorColour : within));
            }
            painter.setPen(palette().placeholderText().color());
            const QRect note(row.left(), bar.bottom() + 3, row.width(), 3 * row.height());
            QRect taken;
            painter.drawText(note, Qt::TextWordWrap, qt(line.note), &taken);
            row.moveTop(taken.bottom() + 9);
        }
        setMinimumHeight(row.top());
    }

private:
    int rowHeight() const { return 2 * fontMetrics().height() + 18; }

    const EditorModel& model_;
};

} // namespace

QWidget* budgetPanel(const EditorModel& model) {
    return inScrollArea(new BudgetView(model));
}

} // namespace mapkiln
