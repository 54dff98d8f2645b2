#include "bake/edits/compare/merge.h"

#include "bake/edits/compare/difference.h"
#include "cli/arguments.h"
#include "cli/outputs.h"
#include "formats/maps/map_format.h"
#include "formats/reports/finding_reports.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class MergeMaps final : public Command {
public:
    Help help() const override {
        return {"merge", "Merge two people's changes to a map, cell by cell",
                "mapkiln merge base.kiln.json ours.kiln.json theirs.kiln.json -o merged.kiln.json"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with(
            {{"OURS", "Our changed copy, which wins any conflict", &ours_},
             {"THEIRS", "Their changed copy", &theirs_},
             {"-o,--out", "The map to write; it may be OURS", &out_, "OUT", true},
             {"--name", "What messages call the map; git's merge driver passes %P", &name_, "PATH"}},
            "BASE");
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const std::string shown = toUtf8(name_.empty() ? out_ : name_);
        // Git gives an empty base where both branches added the file.
        if (contentsOf(map_.path()) == "") {
            return mergeAdded(shown, console, files);
        }
        const Map base = loadSide(map_.path(), "the base", console, files);
        const Map ourMap = loadSide(ours_, "ours", console, files);
        const Map theirMap = loadSide(theirs_, "theirs", console, files);
        const MapOutput output(files, out_, ours_, name_);
        const Merge merge = mergeMaps(base, ourMap, theirMap);

        // Two valid edits can merge into an invalid map, as when each closes one of a room's two doors.
        const std::vector<Finding> ourFindings = Baker(ourMap).findings();
        const std::vector<Finding> theirFindings = Baker(theirMap).findings();
        const Baker merged(merge.map);
        std::vector<Finding> errors =
            findingsNotIn(findingsNotIn(merged.findings(), ourFindings), theirFindings);
        std::erase_if(errors, [](const Finding& finding) { return finding.severity != Severity::Error; });
        const SourceFile written = output.save(merge.map, console);

        for (const std::string& conflict : merge.conflicts) {
            console.out << fmt::format("{}: conflict: {}\n", shown, conflict);
        }
        console.out << findingLines(merged, errors, written.path,
                                    errors.empty() ? SourceInfo{} : map_.read(written).source,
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
    Map loadSide(const std::filesystem::path& path, std::string_view side, const Console& console,
                 FileStore& files) const {
        try {
            return map_.load(path, console, files, name_).map;
        } catch (const FileError& error) {
            if (name_.empty()) {
                throw;
            }
            throw FileError(pathFromUtf8(error.where()), fmt::format("in {}: {}", side, error.cause()));
        }
    }

    ExitStatus mergeAdded(const std::string& shown, const Console& console, FileStore& files) const {
        const Map ours = loadSide(ours_, "ours", console, files);
        const Map theirs = loadSide(theirs_, "theirs", console, files);
        MapOutput(files, out_, ours_, name_).save(ours, console);
        if (ours == theirs) {
            return ExitStatus::Fine;
        }
        console.out << fmt::format("{}: conflict: both sides added this map, so there is no base to merge "
                                   "from. Ours is kept, and none of theirs is taken\n",
                                   shown);
        return ExitStatus::AnswerIsNo;
    }

    MapArgument map_;
    std::filesystem::path name_;
    std::filesystem::path ours_;
    std::filesystem::path theirs_;
    std::filesystem::path out_;
};

} // namespace

std::unique_ptr<Command> mergeCommand() {
    return std::make_unique<MergeMaps>();
}

} // namespace mapkiln
