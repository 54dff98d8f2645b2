#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "formats/reports/figure_reports.h"

namespace mapkiln {

namespace {

class PrintFigures final : public Command {
public:
    Help help() const override {
        return {"figures", "Measure each start and district, and judge the exact targets",
                "mapkiln figures world.kiln.json --within 40"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with(
            {{"--within", "Count the nests within this many steps (default: as in a target, or 60)", &within_,
              "STEPS"},
             {"--json", "Print the figures as JSON", &json_}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const Map map = map_.load(console, files).map;
        const Steps distance =
            within_.empty() ? usualNestDistance(map) : parseNumber(within_, "--within", 0, Target::kMaxSteps);
        const std::vector<ExactFigures> figures =
            ProgressBar(console, ProgressBar::Where::OnlyOnTerminal).run([&](const Progress& progress) {
                return exactFiguresOf(map, progress);
            });
        const std::vector<Judgement> judgements = judgeExactTargets(map);
        console.out << (json_ ? exactFiguresJson(distance, figures, judgements)
                              : exactFiguresText(map, distance, figures, judgements));
        return areAllMet(judgements) ? ExitStatus::Fine : ExitStatus::CheckFailed;
    }

private:
    MapArgument map_;
    std::string within_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> figuresCommand() {
    return std::make_unique<PrintFigures>();
}

} // namespace mapkiln
