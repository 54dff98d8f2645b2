#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "formats/baked/game_memory.h"
#include "formats/models/art.h"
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
                          {"--strict", "Fail on warnings too, unless the map accepts them", &strict_},
                          gameArtParameter(gameArt_)});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const Import import = map_.load(console, files);
        const Baker baked = bakeWithProgress(import.map, console);
        std::vector<Finding> findings = checkArt(import.map, console);
        findings.insert(findings.end(), baked.findings().begin(), baked.findings().end());
        const FindingCounts counts = countFindings(findings);
        console.out << (json_ ? checkReportJson(baked, findings, import.source)
                              : findingLines(baked, findings, map_.path(), import.source,
                                             console.outHasColour) +
                                    checkSummary(baked, counts));
        return counts.errors > 0 || (strict_ && counts.warnings > 0) ? ExitStatus::CheckFailed
                                                                     : ExitStatus::Fine;
    }

private:
    std::vector<Finding> checkArt(const Map& map, const Console& console) const {
        const ArtSettings settings = withGameFolder(map.settings.art, gameArt_);
        if (settings.empty()) {
            return {};
        }
        const Art art = loadArt(settings, map_.path().parent_path());
        printNotes(art.notes(), console);
        std::vector<Finding> findings = art.findings();
        std::ranges::move(memoryFindings(map, TownPaint(map), art.library), std::back_inserter(findings));
        return findings;
    }

    MapArgument map_;
    std::filesystem::path gameArt_;
    bool json_ = false;
    bool strict_ = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<CheckMap>();
}

} // namespace mapkiln
