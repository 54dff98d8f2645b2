#include "editor/ui/look/widgets.h"
#include "editor/ui/score/pages.h"
#include "preview/frame/ground_tint.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>

namespace mapkiln {

namespace {

/// Each team's share, second by second. Orange is often tiny beside blue, so each has its own scale.
class CoverageChart final : public QWidget {
public:
    explicit CoverageChart(const EditorModel& model) : model_(model) {
        setMinimumHeight(70);
        connect(&model, &EditorModel::played, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Timeline& timeline = model_.playtest().timeline();
        const std::span<const Coverage> history = timeline.coverageBySecond();
        const double seconds = std::max(static_cast<double>(history.size()) - 1, 30.0);
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [field, colour, side] :
             {std::tuple(&Coverage::weightedBlue, kBlueTeam, Qt::AlignRight),
              std::tuple(&Coverage::weightedOrange, kOrangeTeam, Qt::AlignLeft)}) {
            int top = 100;
            for (const Coverage& coverage : history) {
                top = std::max(top, (coverage.*field + 99) / 100 * 100);
            }
            QPolygonF line;
            for (const Coverage& coverage : history) {
                line.append({static_cast<double>(line.size()) / seconds * width(),
                             height() - 2 - (height() - 20.0) * coverage.*field / top});
            }
            painter.setPen(QPen(qt(colour), 2));
            painter.drawPolyline(line);
            painter.drawText(rect().adjusted(4, 1, -4, 0), side, tr("to %1%").arg(top / 100));
        }
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(0, 1, 0, 0), Qt::AlignHCenter, tr("over %1 s").arg(seconds));
        const double now = 1.0 * timeline.game().now() / kTicksPerSecond / seconds * width();
        painter.drawLine(QLineF(now, 18, now, height()));
    }

private:
    const EditorModel& model_;
};

} // namespace

QWidget* territoryPage(EditorModel& model, const Actions& actions) {
    QAction* shown = actions["territory"];
    auto* show = new QCheckBox(QObject::tr("Show territory"));
    QObject::connect(show, &QCheckBox::clicked, shown, &QAction::trigger);
    QObject::connect(shown, &QAction::toggled, show, &QCheckBox::setChecked);
    QLabel* score = plainLabel();
    score->setObjectName("score");
    score->setMinimumWidth(1);
    const auto refresh = [score, &model] {
        const Coverage coverage = model.playtest().timeline().territory().coverage();
        const auto percent = [&](int plain, int weighted) {
            return QString::number(plain / 100.0, 'f', 1) + "%" +
                   (weighted == plain ? "" : QString(" (%1)").arg(weighted / 100.0, 0, 'f', 1));
        };
        score->setText(QObject::tr("Orange %1   Blue %2")
                           .arg(percent(coverage.orange, coverage.weightedOrange),
                                percent(coverage.blue, coverage.weightedBlue)));
    };
    score->setToolTip(QObject::tr("Each team's share of the open cells. The figures in brackets and the "
                                  "chart are weighted by height."));
    QObject::connect(&model, &EditorModel::played, score, refresh);
    refresh();
    auto* panel = new QWidget;
    auto* layout = new QGridLayout(panel);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setVerticalSpacing(4);
    layout->addWidget(show, 0, 0);
    layout->addWidget(score, 0, 1, Qt::AlignRight);
    layout->addWidget(new CoverageChart(model), 1, 0, 1, 2);
    layout->setRowStretch(1, 1);
    return panel;
}

} // namespace mapkiln
