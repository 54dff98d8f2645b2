#include "editor/ui/look/fields.h"
#include "editor/ui/score/pages.h"
#include "formats/reports/figure_reports.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTableWidget>

namespace mapkiln {

namespace {

class FiguresPage final : public QWidget {
public:
    explicit FiguresPage(EditorModel& model) : model_(model) {
        distance_->setObjectName("nest-distance");
        distance_->setRange(0, Target::kMaxSteps);
        distance_->setValue(usualNestDistance(model.map()));
        distance_->setPrefix(tr("Count nests within "));
        distance_->setSuffix(tr(" steps"));
        table_->setObjectName("figures");
        table_->setEditTriggers(QTableWidget::NoEditTriggers);
        table_->setSelectionBehavior(QTableWidget::SelectRows);
        table_->setSelectionMode(QTableWidget::SingleSelection);
        table_->setHorizontalScrollMode(QTableWidget::ScrollPerPixel);
        table_->verticalHeader()->setMinimumSectionSize(1);
        table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(2, 2, 2, 0);
        layout->setSpacing(2);
        layout->addWidget(table_, 1);
        layout->addWidget(distance_, 0, Qt::AlignLeft);

        connect(&model, &EditorModel::panelsDue, this, &FiguresPage::measure);
        connect(&model, &EditorModel::mapReplaced, this, [this] {
            figures_.clear();
            distance_->setValue(usualNestDistance(model_.map()));
            fill();
        });
        connect(distance_, &QSpinBox::valueChanged, this, &FiguresPage::fill);
        connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) {
            if (row >= 0 && row < std::ssize(figures_)) {
                model_.setHighlight({this, figures_[row].subject.cells});
            }
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { measure(); }

private:
    /// A large world takes a flood for each district, so the work is done beside the editing.
    void measure() {
        if (!isVisible()) {
            job_.cancel();
            return;
        }
        job_.start([this, map = model_.map()](const Progress& progress) {
            return [this, figures = exactFiguresOf(map, progress)] {
                figures_ = figures;
                fill();
            };
        });
    }

    void fill() {
        distance_->setVisible(model_.map().profile.hasSwarm);
        TextTable rows = exactFiguresTable(model_.map(), figures_, distance_->value());
        TextTable steps = districtStepsTable(figures_);
        for (std::size_t row = 0; row < steps.size(); ++row) {
            for (const std::string& text : std::span(steps[row]).subspan(1)) {
                rows[row].push_back(row == 0 ? "steps to " + text : text);
            }
        }
        QStringList headings;
        for (const std::string& heading : std::span(rows.front()).subspan(1)) {
            // Two lines keep the columns narrow.
            headings.append(qt(heading).replace(QRegularExpression("^(steps to|nests|ways) "), "\\1\n"));
        }
        const QSignalBlocker blocker(table_);
        table_->setRowCount(static_cast<int>(figures_.size()));
        table_->setColumnCount(static_cast<int>(headings.size()));
        table_->setHorizontalHeaderLabels(headings);
        for (int row = 0; row < table_->rowCount(); ++row) {
            table_->setVerticalHeaderItem(row, new QTableWidgetItem(qt(rows[row + 1].front())));
            for (int column = 0; column < table_->columnCount(); ++column) {
                auto* item = new QTableWidgetItem(qt(rows[row + 1][column + 1]));
                item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
                table_->setItem(row, column, item);
            }
        }
        table_->resizeColumnsToContents();
    }

    EditorModel& model_;
    QSpinBox* distance_ = new NumberField<>(model_);
    QTableWidget* table_ = new QTableWidget;
    std::vector<ExactFigures> figures_;
    BackgroundJob job_{
        [this](const QString& cause) { emit model_.said(tr("The figures failed: %1").arg(cause)); }};
};

} // namespace

QWidget* figuresPage(EditorModel& model) {
    return new FiguresPage(model);
}

} // namespace mapkiln
