#include "editor/ui/jobs/background_job.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"
#include "formats/batch_reports.h"
#include "formats/pictures/heat_maps.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace mapkiln {

namespace {

/// Plays a batch on a copy of the map, in the background.
class BatchPanel final : public QWidget {
public:
    explicit BatchPanel(EditorModel& model) : model_(model) {
        seeds_->setObjectName("batch-seeds");
        seeds_->setRange(1, 999);
        seeds_->setValue(BatchPlan().seeds);
        seeds_->setSuffix(tr(" seeds"));
        seconds_->setObjectName("batch-seconds");
        seconds_->setRange(1, 3600);
        seconds_->setValue(static_cast<int>(BatchPlan().ticks) / kTicksPerSecond);
        seconds_->setSuffix(tr(" s"));
        heatMap_->addItem(tr("No heat map"));
        for (const HeatMap& heatMap : allHeatMaps()) {
            heatMap_->addItem(qt(heatMap.title));
        }
        results_->setObjectName("batch-results");
        results_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins({});
        for (QWidget* widget : std::initializer_list<QWidget*>{run_, seeds_, seconds_, heatMap_}) {
            layout->addWidget(widget, 0, layout->count());
        }
        layout->addWidget(progress_, 1, 0, 1, 4);
        layout->addWidget(results_, 2, 0, 1, 4);

        connect(run_, &QPushButton::clicked, this, [this] { job_.isRunning() ? finish({}) : start(); });
        connect(heatMap_, &QComboBox::activated, this, &BatchPanel::showHeat);
        connect(&model, &EditorModel::mapReplaced, this, [this] {
            lastRun_.reset();
            finish({});
        });
        connect(&model, &EditorModel::mapChanged, this, &BatchPanel::followMap);
        connect(&model, &EditorModel::drawingChanged, this,
                [this] { heatMap_->setCurrentIndex(model_.showsHeat() ? heatMap_->currentIndex() : 0); });
        finish({});
    }

private:
    struct BatchRun {
        Map map;
        PlaytestBatch batch;
    };

    void start() {
        run_->setText(tr("Cancel"));
        progress_->setValue(0);
        progress_->show();
        const BatchPlan plan{seeds_->value(), static_cast<Tick>(seconds_->value() * kTicksPerSecond)};
        job_.start([this, plan, map = model_.map()](const Progress& progress) {
            return [this, run = std::make_shared<const BatchRun>(
                              BatchRun{map, playBatch(map, plan, progress)})] { finish(run); };
        });
    }

    /// A null result cancels the batch.
    void finish(const std::shared_ptr<const BatchRun>& run) {
        job_.cancel();
        run_->setText(tr("Run a Batch"));
        progress_->hide();
        if (run) {
            lastRun_ = run;
            heatMap_->setCurrentIndex(std::max(heatMap_->currentIndex(), 1));
            showHeat();
        }
        heatMap_->setEnabled(lastRun_ != nullptr);
        showResults();
    }

    bool isStale() const { return lastRun_ && lastRun_->map != model_.map(); }

    void followMap() {
        if (std::exchange(wasStale_, isStale()) != isStale()) {
            showHeat();
            showResults();
        }
    }

    void showHeat() {
        if (!lastRun_ || heatMap_->currentIndex() == 0) {
            model_.setHeat({}, {});
            return;
        }
        const HeatMap& heatMap = allHeatMaps()[heatMap_->currentIndex() - 1];
        model_.setHeat(std::string(heatMap.title) + (isStale() ? " (stale: the map has been edited)" : ""),
                       heatMap.draw(lastRun_->map.terrain, lastRun_->batch));
    }

    void showResults() {
        wasStale_ = isStale();
        QStringList lines;
        if (!lastRun_) {
            lines.append(
                tr("A batch plays many games in the background, with the tanks patrolling by themselves."));
        } else {
            if (isStale()) {
                lines.append(tr("Stale: the map has been edited since this batch."));
            }
            for (const auto& [title, mean, deviation, min, max] : batchRows(lastRun_->map, lastRun_->batch)) {
                lines.append(tr("%1: %2  (%3 to %4)").arg(qt(title), qt(mean), qt(min), qt(max)));
            }
            for (const std::string& fact : batchFacts(lastRun_->batch)) {
                lines.append(qt(fact));
            }
        }
        results_->setText(lines.join('\n'));
        results_->setForegroundRole(lastRun_ && !isStale() ? QPalette::WindowText
                                                           : QPalette::PlaceholderText);
    }

    EditorModel& model_;
    QPushButton* run_ = new QPushButton;
    QSpinBox* seeds_ = new QSpinBox;
    QSpinBox* seconds_ = new QSpinBox;
    QComboBox* heatMap_ = new QComboBox;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* results_ = noteLabel();
    std::shared_ptr<const BatchRun> lastRun_;
    bool wasStale_ = false;
    BackgroundJob job_{[this](const QString& cause) {
                           finish({});
                           emit model_.said(tr("The batch failed: %1").arg(cause));
                       },
                       [this](int percent) { progress_->setValue(percent); }};
};

} // namespace

QWidget* batchPanel(EditorModel& model) {
    return new BatchPanel(model);
}

} // namespace mapkiln
