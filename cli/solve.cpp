#include "bake/checks/assumptions.h"
#include "cli/arguments.h"
#include "formats/reports/proof_report.h"

namespace mapkiln {

namespace {

class Solve final : public Command {
public:
    Help help() const override {
        return {"solve", "Show the shortest way to finish a dungeon, and any soft lock",
                "mapkiln solve dungeon.kiln.json"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"--json", "Print the answer as JSON, with the cells of each play", &json_}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const Map map = map_.load(console, files).map;
        if (map.terrain.isWall(map.firstStart())) {
            console.out << (json_ ? blockedStartReportJson()
                                  : "It cannot be finished: the start is a wall.\n");
            return ExitStatus::CheckFailed;
        }
        const Proof proof = prove(map, map.firstStart(), kThoroughBudget);
        const std::vector<Finding> assumptions = assumptionsOf(map);
        console.out << (json_ ? proofReportJson(proof, assumptions)
                              : proofReportText(proof, map, assumptions));
        return assumptions.empty() && proof.isComplete && proof.canBeFinished && !proof.hasSoftLock
                   ? ExitStatus::Fine
                   : ExitStatus::CheckFailed;
    }

private:
    MapArgument map_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> solveCommand() {
    return std::make_unique<Solve>();
}

} // namespace mapkiln
