#include "bake/base/wording.h"
#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "formats/baked/build_marks.h"
#include "formats/baked/depfile.h"
#include "formats/baked/emitter.h"
#include "formats/baked/save_bake.h"
#include "formats/reports/finding_reports.h"

#include <fmt/format.h>

#include <limits>

namespace mapkiln {

namespace {

/// Unless L1 is written, only the checks and L2 read it, and they need only the pairs of border cells.
BakeOptions optionsFor(const BakeRequest& request) {
    return request.emits("l1") || request.emits("bin") ? BakeOptions{}
                                                       : BakeOptions{.cpu = {}, .maxStoredPairs = 0};
}

class Bake final : public Command {
public:
    Help help() const override {
        return {"bake", "Write the files that a game is built with",
                "mapkiln bake world.kiln.json -o baked --emit map,l1,l2"};
    }

    std::vector<Parameter> parameters() override {
        std::string choices = "What to write, separated by commas:";
        for (const Emitter& emitter : allEmitters()) {
            choices += fmt::format("\n  {}: {}", emitter.name, emitter.summary);
            choices += emitter.whenDefault.empty() ? "" : fmt::format(" ({})", emitter.whenDefault);
        }
        return map_.with(
            {{"-o,--out", "The folder to write to", &folder_, "DIR", true},
             {"--emit", choices, &emit_, "LIST"},
             {"--prefix", "Prefix for file and symbol names, so that several maps can be linked together",
              &prefix_, "NAME"},
             gameArtParameter(gameArt_),
             {"--no-heights", "Leave the heights, a byte for each cell, out of the placements", &noHeights_},
             {"--budget", "Write nothing, and fail, if the tables take more than this", &budget_, "BYTES"},
             {"--force",
              "Bake even if the map has errors, or has warps, ledges or fences that the exact tables ignore",
              &force_},
             {"--verify", "Write nothing, and fail if the baked files are out of date", &verify_},
             {"--depfile", "Write a rule for Make or Ninja that lists the files read", &depfile_, "FILE"},
             {"--stamp", "Touch this file, and make it the depfile's target in place of the baked files",
              &stamp_, "FILE"}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        if (!prefix_.empty() && !isValidPrefix(prefix_)) {
            throw UsageError(fmt::format(
                "--prefix takes letters, digits and underscores, beginning with a letter, not '{}'",
                prefix_));
        }
        const BakeRequest request{wanted(), force_,  prefix_,  map_.path().parent_path(),
                                  gameArt_, folder_, budget(), !noHeights_};
        const auto began = std::filesystem::file_time_type::clock::now();
        const Import import = map_.load(console, files);
        if (!verify_) {
            FileStore::checkFolder(folder_);
            for (const std::filesystem::path& path : {depfile_, stamp_}) {
                if (!path.empty()) {
                    files.checkOutput(path, OutputKind::Baked);
                }
            }
        }
        const Baker baked = bakeWithProgress(import.map, console, optionsFor(request));
        console.err << findingLines(baked, baked.findings(), map_.path(), import.source,
                                    console.errHasColour);
        try {
            const BakeOutput output =
                ProgressBar(console, ProgressBar::Where::OnlyOnTerminal).run([&](const Progress& progress) {
                    return bakeFiles(baked, request, progress);
                });
            printNotes(output.notes, console);
            return verify_ ? verify(output.files, console) : write(output, import, began, console, files);
        } catch (const BakeRefused& refusal) {
            const bool forceHelps = !force_ && countFindings(baked.findings()).errors > 0;
            console.err << fmt::format(
                "{}: error: nothing was baked: {}{}\n", toUtf8(map_.path()), refusal.what(),
                forceHelps ? "; mapkiln fix repairs it, and --force bakes it anyway" : "");
            return ExitStatus::CheckFailed;
        }
    }

private:
    std::vector<std::string> wanted() const {
        for (const std::string& name : emit_) {
            if (findNamed(allEmitters(), name) == nullptr) {
                throw UsageError(fmt::format("--emit takes {}, not '{}'", namesOf(allEmitters()), name));
            }
        }
        return emit_;
    }

    std::optional<std::size_t> budget() const {
        if (budget_.empty()) {
            return std::nullopt;
        }
        return parseNumber(budget_, "--budget", 0, std::numeric_limits<int>::max());
    }

    ExitStatus verify(const std::vector<BakedFile>& files, const Console& console) const {
        ExitStatus status = ExitStatus::Fine;
        for (const BakedFile& file : files) {
            if (!isBakedFileCurrent(file.pathIn(folder_), file.bytes)) {
                console.out << fmt::format("{}: error: this file is stale or missing; bake again\n",
                                           toUtf8(file.pathIn(folder_)));
                status = ExitStatus::CheckFailed;
            }
        }
        return status;
    }

    /// The files whose times a build tool compares with those of the inputs.
    Paths buildTargets(const BakeOutput& output) const {
        Paths targets;
        if (!stamp_.empty()) {
            targets.push_back(stamp_);
        } else if (!depfile_.empty()) {
            std::ranges::transform(output.files, std::back_inserter(targets),
                                   [&](const BakedFile& file) { return file.pathIn(folder_); });
        }
        return targets;
    }

    ExitStatus write(const BakeOutput& output, const Import& import, std::filesystem::file_time_type began,
                     const Console& console, FileStore& files) const {
        const Paths targets = buildTargets(output);
        const Paths inputs =
            targets.empty() ? Paths() : prerequisitesOf(output, folder_, map_.path(), import.source);
        std::optional<Depfile> depfile;
        std::vector<Output> extra;
        if (!depfile_.empty()) {
            extra.push_back({depfile_, OutputKind::Baked, depfile.emplace(depfile_, targets, inputs).rules});
            printNotes(depfile->notes, console);
        }
        const std::string stamp = stampText(output);
        if (!stamp_.empty()) {
            extra.push_back({stamp_, OutputKind::Baked, stamp});
        }
        const bool hasMissedAnEdit = newestTimeOf(inputs) > began;
        const std::vector<bool> isWritten = saveBake(files, output, folder_, extra);
        if (depfile) {
            saveLinks(*depfile);
        }
        // An edit during the bake must cause another. Our own writes to a folder that is an input must not.
        setTimes(targets, hasMissedAnEdit ? began : std::max(began, newestTimeOf(inputs)));
        console.err << bakeReport(output, folder_, isWritten);
        return ExitStatus::Fine;
    }

    MapArgument map_;
    std::filesystem::path folder_;
    std::vector<std::string> emit_;
    std::string prefix_;
    std::string budget_;
    std::filesystem::path depfile_;
    std::filesystem::path stamp_;
    std::filesystem::path gameArt_;
    bool noHeights_ = false;
    bool force_ = false;
    bool verify_ = false;
};

} // namespace

std::unique_ptr<Command> bakeCommand() {
    return std::make_unique<Bake>();
}

} // namespace mapkiln
