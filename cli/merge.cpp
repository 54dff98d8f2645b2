#include "bake/edits/compare/merge.h"

#include "bake/edits/compare/difference.h"
#include "cli/arguments.h"
#include "formats/maps/map_format.h"
#include "formats/reports.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class MergeMaps final : public Command {
public:
    Help help() const override {
        return {"merge", "Join two people's changes to a map, cell by cell",
                "mapkiln merge base.kiln.json ours.kiln.json theirs.kiln.json -o merged.kiln.json"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"OURS", "Our changed copy, which wins any conflict", &ours_},
                          {"THEIRS", "Their changed copy", &theirs_},
                          {"-o,--out", "The map to write; it may be OURS", &out_, "OUT", true}},
                         "BASE");
    }

    ExitStatus run(const Console& console) const override {
        const Map base = map_.load(console).map;
        const Baker ours(map_.load(ours_, console).map);
        const Baker theirs(map_.load(theirs_, console).map);
        const Merge merge = mergeMaps(base, ours.map(), theirs.map());
        saveOver(ours_, ours.map(), merge.map, out_, console);

        // Two sound edits can make an unsound map, as when each closes one of a room's two doors.
        std::vector<Finding> errors =
            findingsNotIn(findingsNotIn(Baker(merge.map).findings(), ours.findings()), theirs.findings());
        std::erase_if(errors, [](const Finding& finding) { return finding.severity != Severity::Error; });
        for (const std::string& conflict : merge.conflicts) {
            console.out << fmt::format("{}: conflict: {}\n", out_, conflict);
        }
        console.out << findingLines(errors, out_,
                                    errors.empty() ? Provenance{} : map_.load(out_, console).source,
                                    console.outHasColour);
        if (!merge.conflicts.empty() || !errors.empty()) {
            console.err << (merge.conflicts.empty()
                                ? "The merged map is written, but has errors that neither side had.\n"
                                : "The merged map is written, with our side of each conflict.\n");
            return ExitStatus::AnswerIsNo;
        }
        return ExitStatus::Fine;
    }

private:
    MapArgument map_;
    std::string ours_;
    std::string theirs_;
    std::string out_;
};

} // namespace

std::unique_ptr<Command> mergeCommand() {
    return std::make_unique<MergeMaps>();
}

} // namespace mapkiln
