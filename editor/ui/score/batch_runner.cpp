#include "editor/ui/score/batch_runner.h"

namespace mapkiln {

BatchRunner::BatchRunner(EditorModel& model, QObject* parent)
    : QObject(parent), model_(model), baseline_(model),
      job_(
          [this](const QString& cause) {
              cancel();
              emit model_.said(tr("The batch failed: %1").arg(cause));
          },
          [this](int percent) { emit progressed(percent); }) {
    connect(&model, &EditorModel::mapReplaced, this, [this] {
        lastRun_.reset();
        isStale_ = false;
        cancel();
    });
    connect(&model, &EditorModel::mapChanged, this, &BatchRunner::followMap);
}

void BatchRunner::start() {
    const std::optional<Map>& baseline = baseline_.map();
    if (const auto reason = baseline ? whyNotComparable(model_.map(), *baseline) : std::nullopt) {
        emit model_.said(tr("The map cannot be compared with the baseline: %1").arg(qt(*reason)));
        return;
    }
    baseline_.store();
    isRunning_ = true;
    emit changed();
    job_.start([this, plan = plan_, map = model_.map(), baseline](const Progress& progress) {
        PlaytestBatch batch = baseline && baseline != map ? playAgainst(map, *baseline, plan, progress)
                                                          : playBatch(map, plan, progress);
        std::vector<Judgement> judgements = judgePlayedTargets(map, batch);
        return [this, run = std::make_shared<const Run>(Run{map, std::move(batch), std::move(judgements)})] {
            finish(run);
        };
    });
}

void BatchRunner::cancel() {
    job_.cancel();
    isRunning_ = false;
    emit changed();
}

void BatchRunner::finish(std::shared_ptr<const Run> run) {
    lastRun_ = std::move(run);
    isRunning_ = false;
    isStale_ = lastRun_->map != model_.map();
    emit finished();
    emit changed();
}

void BatchRunner::followMap() {
    if (const bool isStale = lastRun_ && lastRun_->map != model_.map();
        std::exchange(isStale_, isStale) != isStale) {
        emit changed();
    }
}

} // namespace mapkiln
