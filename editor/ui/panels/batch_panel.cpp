#include "editor/ui/jobs/background_job.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"
#include "formats/reports/batch/heat_maps.h"
#include "formats/reports/batch/summary.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace mapkiln {

namespace {

/// Keeps the listed columns of a table, and sets numbers to the right.
QString htmlTable(const TextTable& table, std::initializer_list<std::size_t> columns) {
    QString html = "<table width='100%'>";
    for (const std::vector<std::string>& row : table) {
        html += "<tr>";
        for (const std::size_t column : columns) {
            const QString text = qt(row[column]).toHtmlEscaped();
            const bool standsOut = &row == table.data() || row.back() == "higher" || row.back() == "lower";
            html += QString("<td align='%1' style='padding-right: 4px'>%2</td>")
                        .arg(column == 0 ? "left" : "right", standsOut ? "<b>" + text + "</b>" : text);
        }
        html += "</tr>";
    }
    return html + "</table>";
}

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
        heatMap_->setObjectName("heat-map");
        heatMap_->addItem(tr("No heat map"));
        heatMap_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        keep_->setToolTip(
            tr("Keeps the map as it is now. Later batches play it too, and show what changed."));
        results_->setTextFormat(Qt::RichText);
        results_->setForegroundRole(QPalette::WindowText);
        results_->setObjectName("batch-results");
        results_->setTextInteractionFlags(Qt::TextBrowserInteraction);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins({});
        for (QWidget* widget : std::initializer_list<QWidget*>{run_, seeds_, seconds_}) {
            layout->addWidget(widget, 0, layout->count());
        }
        layout->addWidget(keep_, 1, 0);
        layout->addWidget(heatMap_, 1, 1, 1, 2);
        layout->addWidget(progress_, 2, 0, 1, 3);
        layout->addWidget(results_, 3, 0, 1, 3);

        connect(keep_, &QPushButton::clicked, this,
                [this] { setBaseline(baseline_ ? std::nullopt : std::optional(model_.map())); });
        connect(results_, &QLabel::linkActivated, this, [this](const QString& link) {
            const CellRect place = facts_[link.toInt()].place;
            model_.setHighlight({this, Piece::of(model_.map(), place).cells()});
            emit model_.lookRequested(place);
        });
        connect(run_, &QPushButton::clicked, this, [this] { job_.isRunning() ? finish({}) : start(); });
        connect(heatMap_, &QComboBox::activated, this, &BatchPanel::showHeat);
        connect(&model, &EditorModel::mapReplaced, this, [this] {
            lastRun_.reset();
            // The baseline is kept for a variant that is opened from another file.
            if (baseline_ && MapShape::of(*baseline_) != MapShape::of(model_.map())) {
                setBaseline({});
            }
            finish({});
        });
        connect(&model, &EditorModel::mapChanged, this, &BatchPanel::followMap);
        connect(&model, &EditorModel::drawingChanged, this,
                [this] { heatMap_->setCurrentIndex(model_.showsHeat() ? heatMap_->currentIndex() : 0); });
        setBaseline({});
        finish({});
    }

private:
    struct BatchRun {
        Map map;
        PlaytestBatch batch;
    };

    void setBaseline(std::optional<Map> map) {
        baseline_ = std::move(map);
        keep_->setText(baseline_ ? tr("Drop the Baseline") : tr("Keep as Baseline"));
        if (baseline_) {
            emit model_.said(tr("Now edit the map or open a variant, and run a batch to see what changed."));
        }
    }

    void start() {
        if (const auto reason = baseline_ ? whyNotComparable(model_.map(), *baseline_) : std::nullopt) {
            emit model_.said(tr("The map cannot be compared with the baseline: %1").arg(qt(*reason)));
            return;
        }
        run_->setText(tr("Cancel"));
        progress_->setValue(0);
        progress_->show();
        const BatchPlan plan{seeds_->value(), static_cast<Tick>(seconds_->value() * kTicksPerSecond)};
        job_.start([this, plan, map = model_.map(), baseline = baseline_](const Progress& progress) {
            PlaytestBatch batch = baseline && baseline != map ? playAgainst(map, *baseline, plan, progress)
                                                              : playBatch(map, plan, progress);
            return [this, run = std::make_shared<const BatchRun>(BatchRun{map, std::move(batch)})] {
                finish(run);
            };
        });
    }

    /// A null result cancels the batch.
    void finish(const std::shared_ptr<const BatchRun>& run) {
        job_.cancel();
        run_->setText(tr("Run a Batch"));
        progress_->hide();
        if (run) {
            lastRun_ = run;
            facts_ = placeFacts(run->map, run->batch);
            offerHeatMaps();
            showHeat();
        }
        heatMap_->setEnabled(lastRun_ != nullptr);
        showResults();
    }

    void offerHeatMaps() {
        const std::span<const HeatMap> heatMaps = heatMapsFor(lastRun_->batch);
        if (heatMap_->count() != 1 + std::ssize(heatMaps)) {
            heatMap_->clear();
            heatMap_->addItem(tr("No heat map"));
            for (const HeatMap& heatMap : heatMaps) {
                heatMap_->addItem(qt(heatMap.title));
            }
        }
        heatMap_->setCurrentIndex(std::max(heatMap_->currentIndex(), 1));
    }

    bool isStale() const { return lastRun_ && lastRun_->map != model_.map(); }

    void followMap() {
        if (model_.showsHeat()) {
            showHeat();
        }
        if (wasStale_ != isStale()) {
            showResults();
        }
    }

    void showHeat() {
        if (!lastRun_ || heatMap_->currentIndex() == 0) {
            model_.setHeat({}, {});
            return;
        }
        const HeatMap& heatMap = heatMapsFor(lastRun_->batch)[heatMap_->currentIndex() - 1];
        model_.setHeat(std::string(heatMap.title) + (isStale() ? " (stale: the map has been edited)" : ""),
                       heatMap.draw(model_.map().terrain, lastRun_->batch));
    }

    void showResults() {
        wasStale_ = isStale();
        if (!lastRun_) {
            results_->setText(
                tr("A batch plays many games in the background, with the tanks patrolling by themselves."));
            return;
        }
        const auto& [map, batch] = *lastRun_;
        QString html = isStale() ? tr("Stale: the map has been edited since this batch.") : "";
        html += batch.baseline
                    ? htmlTable(changesTable(map, batch), {0, 3, 4, 5}) + "<p>" + qt(kChangesNote) + "</p>"
                    : htmlTable(measuresTable(map, batch), {0, 1, 3, 4});
        for (std::size_t index = 0; index < facts_.size(); ++index) {
            html += QString("<div><a href='%1'>%2</a></div>")
                        .arg(index)
                        .arg(qt(facts_[index].text).toHtmlEscaped());
        }
        results_->setText(html);
    }

    EditorModel& model_;
    QPushButton* run_ = new QPushButton;
    QPushButton* keep_ = new QPushButton;
    QSpinBox* seeds_ = new NumberField<>(model_);
    QSpinBox* seconds_ = new NumberField<>(model_);
    QComboBox* heatMap_ = new QComboBox;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* results_ = noteLabel();
    std::shared_ptr<const BatchRun> lastRun_;
    std::vector<PlaceFact> facts_;
    std::optional<Map> baseline_;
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
