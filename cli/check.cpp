#include "cli/arguments.h"
#include "formats/reports.h"

namespace mapkiln {

namespace {

class CheckMap final : public Command {
public:
    Help help() const override {
        return {"check", "List what would go wrong in play", "mapkiln check world.kiln.json --strict"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"--json", "Print the report as JSON", &json_},
                          {"--strict", "Fail on warnings too, unless the map accepts them", &strict_}});
    }

    ExitStatus run(const Console& console) const override {
        const Import import = map_.load(console);
        const Baker baked(import.map);
        console.out << (json_ ? checkReportJson(baked)
                              : findingLines(baked.findings(), map_.path(), import.source,
                                             console.outHasColour) +
                                    checkSummary(baked));
        const FindingCounts counts = countFindings(baked.findings());
        return counts.errors > 0 || (strict_ && counts.warnings > 0) ? ExitStatus::AnswerIsNo
                                                                     : ExitStatus::Fine;
    }

private:
    MapArgument map_;
    bool json_ = false;
    bool strict_ = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<CheckMap>();
}

} // namespace mapkiln
