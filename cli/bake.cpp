#include "bake/base/wording.h"
#include "cli/arguments.h"
#include "formats/baked/emitter.h"
#include "formats/reports.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class Bake final : public Command {
public:
    Help help() const override {
        return {"bake", "Write the files that a game is built with",
                "mapkiln bake world.kiln.json -o baked --emit map,l1,l2"};
    }

    std::vector<Parameter> parameters() override {
        std::string choices = "What to write, with commas between:";
        for (const Emitter& emitter : allEmitters()) {
            choices += fmt::format("\n  {}: {}{}", emitter.name, emitter.summary,
                                   emitter.isDefault ? " (default)" : "");
        }
        return map_.with(
            {{"-o,--out", "The folder to write to", &folder_, "DIR", true},
             {"--emit", choices, &emit_, "LIST"},
             {"--prefix",
              "Begin the names of files and symbols with this, so that several maps link together", &prefix_,
              "NAME"},
             gameArtParameter(gameArt_),
             {"--force", "Bake even if the map has errors", &force_},
             {"--verify", "Write nothing, and fail if what is there is stale", &verify_},
             {"--depfile", "Write a rule for Make or Ninja that lists the files read", &depfile_, "FILE"}});
    }

    ExitStatus run(const Console& console) const override {
        if (!prefix_.empty() && !isValidPrefix(prefix_)) {
            throw UsageError(fmt::format(
                "--prefix takes letters, digits and underscores, beginning with a letter, not '{}'",
                prefix_));
        }
        const BakeRequest request{wanted(), force_, prefix_, std::filesystem::path(map_.path()).parent_path(),
                                  gameArt_, folder_};
        requireNotInput(depfile_, {map_.path()});
        const Import import = map_.load(console);
        const Baker baked(import.map);
        console.err << findingLines(baked.findings(), map_.path(), import.source, console.errHasColour);
        try {
            const BakeOutput output = bakeFiles(baked, request);
            printNotes(output.notes, console);
            for (const BakedFile& file : output.files) {
                // The game's own map_data.c may be baked over, as the map comes through whole. Other code may
                // not.
                if (!verify_ &&
                    !(pathOf(file).filename() == "map_data.c" && request.isForStockGame(import.map))) {
                    requireNotInput(pathOf(file), {map_.path()});
                }
            }
            return verify_ ? verify(output.files, console) : write(output, import, console);
        } catch (const BakeRefused& refusal) {
            const bool forceHelps = !force_ && countFindings(baked.findings()).errors > 0;
            console.err << fmt::format("{}: error: nothing was baked: {}{}\n", map_.path(), refusal.what(),
                                       forceHelps ? "; mapkiln fix mends it, and --force bakes it anyway"
                                                  : "");
            return ExitStatus::AnswerIsNo;
        }
    }

private:
    std::vector<std::string> wanted() const {
        std::vector<std::string> names = emit_;
        for (const std::string& name : names) {
            if (findNamed(allEmitters(), name) == nullptr) {
                throw UsageError(fmt::format("--emit takes {}, not '{}'", namesOf(allEmitters()), name));
            }
        }
        for (const Emitter& emitter : allEmitters()) {
            if (emit_.empty() && emitter.isDefault) {
                names.emplace_back(emitter.name);
            }
        }
        return names;
    }

    std::filesystem::path pathOf(const BakedFile& file) const {
        return std::filesystem::path(folder_) / file.name;
    }

    ExitStatus verify(const std::vector<BakedFile>& files, const Console& console) const {
        ExitStatus status = ExitStatus::Fine;
        for (const BakedFile& file : files) {
            if (!fileHolds(pathOf(file), file.bytes)) {
                console.out << fmt::format("{}: error: this file is stale or missing; bake again\n",
                                           pathOf(file).string());
                status = ExitStatus::AnswerIsNo;
            }
        }
        return status;
    }

    std::string ruleFor(const BakeOutput& output, const Import& import) const {
        std::vector<std::filesystem::path> outputs;
        std::transform(output.files.begin(), output.files.end(), std::back_inserter(outputs),
                       [this](const BakedFile& file) { return pathOf(file); });
        std::vector<std::filesystem::path> inputs = import.source.members;
        inputs.insert(inputs.begin(), map_.path());
        for (const std::filesystem::path& input : output.inputs) {
            // Make stops at a file that is missing, and the game's own tables may be both read and written.
            std::error_code absent;
            const auto isSame = [&](const std::filesystem::path& other) {
                return std::filesystem::equivalent(input, other, absent);
            };
            if (std::filesystem::exists(input, absent) &&
                std::find(inputs.begin(), inputs.end(), input) == inputs.end() &&
                std::none_of(outputs.begin(), outputs.end(), isSame)) {
                inputs.push_back(input);
            }
        }
        return depfileRule(outputs, inputs);
    }

    ExitStatus write(const BakeOutput& output, const Import& import, const Console& console) const {
        // It comes first, so that a name which it refuses leaves the folder alone.
        const std::string rule = depfile_.empty() ? "" : ruleFor(output, import);
        for (const BakedFile& file : output.files) {
            const bool wrote = writeBakedFile(file, folder_);
            console.err << fmt::format("{} {}\n", wrote ? "wrote" : "unchanged:", pathOf(file).string());
            if (!file.tables.empty()) {
                console.err << fmt::format("  {}\n", toString(file.tables));
            }
        }
        if (const std::filesystem::path depfile = depfile_; !depfile.empty()) {
            writeBakedFile({depfile.filename().string(), rule}, depfile.parent_path() / ".");
        }
        return ExitStatus::Fine;
    }

    MapArgument map_;
    std::string folder_;
    std::vector<std::string> emit_;
    std::string prefix_;
    std::string depfile_;
    std::string gameArt_;
    bool force_ = false;
    bool verify_ = false;
};

} // namespace

std::unique_ptr<Command> bakeCommand() {
    return std::make_unique<Bake>();
}

} // namespace mapkiln
