#include "bake/edits/fixes/fix_all.h"
#include "cli/arguments.h"
#include "cli/outputs.h"
#include "cli/progress_bar.h"
#include "formats/reports/finding_reports.h"
#include "formats/sources/write_back.h"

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
            {{"-o,--out", "The map to write; it may be the one read", &out_, "OUT"},
             {"--write-back",
              "In place of -o: change the fixed cells, and nothing else, in the Tiled, LDtk or CSV source",
              &writesBack_},
             {"--wall-tile", "The tile to write back for a wall (default: the commonest nearby)", &wallTile_,
              "TILE"},
             {"--floor-tile", "The tile to write back for floor (default: the commonest nearby)", &floorTile_,
              "TILE"},
             {"--only", "Fix the findings with these codes, warnings too, and no others", &only_, "CODE"}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const std::vector<FindingCode> only = parseFindingCodes(only_);
        if (out_.empty() != writesBack_ || (!writesBack_ && (!wallTile_.empty() || !floorTile_.empty()))) {
            throw UsageError("give either -o OUT, or --write-back with any choice of tiles");
        }
        const Import import = map_.load(console, files);
        if (writesBack_ && import.source.sources.empty()) {
            throw UsageError(
                "--write-back is for linked maps and other tools' files; write this one with -o");
        }
        if (std::error_code absent;
            import.map.settings.link && std::filesystem::equivalent(out_, map_.path(), absent)) {
            throw UsageError("a linked map holds no walls; --write-back changes its sources, and -o with "
                             "another name writes a copy");
        }
        const std::optional<MapOutput> output =
            writesBack_ ? std::nullopt : std::optional(MapOutput(files, out_, map_.path()));
        Map map = import.map;
        if (writesBack_) {
            map.protection = protectionWithGaps(map, import.source.packing);
        }
        Baker baked = bakeWithProgress(map, console, fixingBakeOptions({}));
        const FixAllResult result =
            ProgressBar(console, ProgressBar::Where::OnlyOnTerminal).run([&](const Progress& progress) {
                return fixAllInPlace(baked, only, FixGoal::FewestCells, progress);
            });
        if (std::error_code absent;
            !result.patch.empty() && std::filesystem::equivalent(out_, map_.path(), absent)) {
            requireChosenProfile(import, map_.path());
        }
        if (output) {
            output->save(baked.map(), console);
        } else if (!writeBack(import, baked.map(), console, files)) {
            return ExitStatus::CheckFailed;
        }

        for (const auto& [finding, planned] : result.steps) {
            console.out << fmt::format("{}{}: {} ({})\n", toString(finding.code),
                                       finding.cells.empty() ? ""
                                                             : " at " + map.nameOf(finding.cells.front()),
                                       planned.title, toString(planned.patch));
        }
        console.out << fmt::format("In all: {}. Left: {}.\n", toString(result.patch),
                                   toString(result.counts));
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
        return result.left.empty() ? ExitStatus::Fine : ExitStatus::CheckFailed;
    }

private:
    bool writeBack(const Import& import, const Map& fixed, const Console& console, FileStore& files) const {
        const auto chosen = [](const std::string& tile) {
            return tile.empty() ? std::nullopt : std::optional(tile);
        };
        try {
            if (fixed.entities != import.map.entities || fixed.settings != import.map.settings) {
                throw CannotWriteBack(map_.path(),
                                      "nothing was written, because the fix changes more than walls");
            }
            const WriteBack plan =
                planWriteBack(import, fixed.terrain, {chosen(wallTile_), chosen(floorTile_)});
            files.rewrite(plan.files);
            printNotes(plan.notes, map_.path(), console);
            for (const Rewrite& rewrite : plan.files) {
                console.err << fmt::format("wrote {}\n", toUtf8(rewrite.before.path));
            }
            return true;
        } catch (const CannotWriteBack& refusal) {
            console.err << fmt::format("{}: error: {}\n", refusal.where(), refusal.cause());
            return false;
        }
    }

    MapArgument map_;
    bool writesBack_ = false;
    std::string wallTile_;
    std::string floorTile_;
    std::filesystem::path out_;
    std::vector<std::string> only_;
};

} // namespace

std::unique_ptr<Command> fixCommand() {
    return std::make_unique<FixMap>();
}

} // namespace mapkiln
