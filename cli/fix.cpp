#include "bake/base/wording.h"
#include "bake/derived/checks/causes.h"
#include "bake/derived/checks/check.h"
#include "bake/edits/fixes/fix_all.h"
#include "cli/arguments.h"
#include "cli/outputs.h"
#include "cli/progress_bar.h"
#include "formats/reports.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class FixMap final : public Command {
public:
    Help help() const override {
        return {"fix", "Fix a map's errors with as few changes as possible",
                "mapkiln fix world.kiln.json -o fixed.kiln.json"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with(
            {{"-o,--out", "The map to write; it may be the one read", &out_, "OUT", true},
             {"--only", "Fix the findings with these codes, warnings too, and no others", &only_, "CODE"}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        for (const std::string& code : only_) {
            if (findNamed(allChecks(), code) == nullptr && code != kStartShutIn) {
                throw UsageError(fmt::format("--only takes {}, not '{}'", namesOf(allChecks()), code));
            }
        }
        const Import import = map_.load(console, files);
        const MapOutput output(files, out_, map_.path());
        Baker baked = bakeWithProgress(import.map, console);
        const FixAllResult result =
            ProgressBar(console, ProgressBar::Where::OnlyOnTerminal).run([&](const Progress& progress) {
                return fixAll(baked, only_, FixGoal::FewestCells, progress);
            });
        baked.apply(result.patch);
        output.save(baked.map(), console);

        for (const auto& [finding, planned] : result.steps) {
            console.out << fmt::format("{}{}: {} ({})\n", finding.code,
                                       finding.cells.empty() ? "" : " at " + toString(finding.cells.front()),
                                       planned.title, toString(planned.patch));
        }
        console.out << fmt::format("In all: {}. Left: {}.\n", toString(result.patch),
                                   toString(countFindings(baked.findings())));
        std::vector<Finding> unfixable;
        std::copy_if(result.left.begin(), result.left.end(), std::back_inserter(unfixable),
                     [&](const Finding& finding) {
                         return std::find(result.protectedFromFixing.begin(),
                                          result.protectedFromFixing.end(),
                                          finding) == result.protectedFromFixing.end();
                     });
        const auto list = [&](std::string_view heading, std::span<const Finding> findings) {
            if (!findings.empty()) {
                console.err << heading
                            << findingLines(baked, findings, map_.path(), import.source,
                                            console.errHasColour);
            }
        };
        list("Only a change to protected cells would fix these:\n", result.protectedFromFixing);
        list("No fix was found for these:\n", unfixable);
        return result.left.empty() ? ExitStatus::Fine : ExitStatus::AnswerIsNo;
    }

private:
    MapArgument map_;
    std::filesystem::path out_;
    std::vector<std::string> only_;
};

} // namespace

std::unique_ptr<Command> fixCommand() {
    return std::make_unique<FixMap>();
}

} // namespace mapkiln
