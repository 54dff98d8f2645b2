#include "cli/arguments.h"
#include "cli/finding_output.h"
#include "cli/progress_bar.h"
#include "formats/reports/finding_reports.h"

namespace mapkiln {

namespace {

class CheckMap final : public Command {
public:
    Help help() const override {
        return {"check", "List what would go wrong in play", "mapkiln check world.kiln.json --strict"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"--json", "Print the report as JSON", &json_},
                          findingFormatParameter(format_),
                          {"--strict", "Fail on warnings too, unless the map accepts them", &strict_},
                          gameArtParameter(gameArt_)});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const FindingFormat format = parseFindingFormat(format_);
        if (json_ && !format_.empty()) {
            throw UsageError("--json is a format of its own, so it cannot go with --format");
        }
        const Import import = map_.load(console, files);
        const Baker baked = bakeWithProgress(import.map, console);
        std::vector<Finding> findings = artFindings(import.map, map_.path(), gameArt_, console);
        findings.insert(findings.end(), baked.findings().begin(), baked.findings().end());
        const FindingCounts counts = countFindings(findings);
        if (json_) {
            console.out << checkReportJson(baked, findings, import.source);
        } else if (format == FindingFormat::Text) {
            console.out << findingLines(baked, findings, map_.path(), import.source, console.outHasColour)
                        << checkSummary(baked, counts);
        } else {
            printAnnotations(annotationsOf(baked, findings, map_.path(), import.source),
                             checkSummary(baked, counts), format, console);
        }
        return counts.errors > 0 || (strict_ && counts.warnings > 0) ? ExitStatus::CheckFailed
                                                                     : ExitStatus::Fine;
    }

private:
    MapArgument map_;
    std::filesystem::path gameArt_;
    std::string format_;
    bool json_ = false;
    bool strict_ = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<CheckMap>();
}

} // namespace mapkiln
