#pragma once

#include "editor/ui/editor_model.h"
#include "editor/ui/jobs/background_job.h"
#include "editor/ui/score/baseline.h"
#include "sim/statistics/played_targets.h"

namespace mapkiln {

/// Plays a batch on a copy of the map, in the background, and keeps the last one.
class BatchRunner final : public QObject {
    Q_OBJECT

public:
    struct Run {
        Map map;
        PlaytestBatch batch;
        std::vector<Judgement> judgements;
    };

    BatchRunner(EditorModel& model, QObject* parent);

    Baseline& baseline() { return baseline_; }
    BatchPlan& plan() { return plan_; }

    void start();
    void cancel();
    bool isRunning() const { return isRunning_; }

    /// Null if no batch has been played on this map.
    const std::shared_ptr<const Run>& lastRun() const { return lastRun_; }
    /// Whether the map has been edited since the last batch.
    bool isStale() const { return isStale_; }

signals:
    /// A batch has started or stopped, or the last one has been dropped, gone stale or become current again.
    void changed();
    /// Just before `changed`, when a batch has been played to its end.
    void finished();
    void progressed(int percent);

private:
    void finish(std::shared_ptr<const Run> run);
    void followMap();

    EditorModel& model_;
    Baseline baseline_;
    BatchPlan plan_;
    std::shared_ptr<const Run> lastRun_;
    bool isRunning_ = false;
    bool isStale_ = false;
    BackgroundJob job_;
};

} // namespace mapkiln
