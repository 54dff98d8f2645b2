#pragma once

#include "bake/baker/baker.h"
#include "bake/base/job.h"
#include "cli/command.h"

namespace mapkiln {

/// Shows a job's progress on standard error: as a growing bar on a terminal, and as a line for each tenth in
/// a log.
class ProgressBar {
public:
    enum class Where { OnlyOnTerminal, Everywhere };

    ProgressBar(const Console& console, Where where) : console_(console), where_(where) {}

    template <typename Work>
    auto run(Work work) {
        if (!console_.errHasColour && where_ == Where::OnlyOnTerminal) {
            return work(Progress());
        }
        Job<std::invoke_result_t<Work, const Progress&>> job(std::move(work));
        while (!job.waitFor(std::chrono::milliseconds(100))) {
            show(job.percent());
        }
        finish();
        return job.take();
    }

private:
    void show(int percent);
    void finish();

    const Console& console_;
    Where where_;
    int shown_ = -1;
};

/// Bakes a map, showing progress on a terminal.
Baker bakeWithProgress(const Map& map, const Console& console, BakeOptions options = {});

} // namespace mapkiln
