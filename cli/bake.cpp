#include "bake/map/wording.h"
#include "cli/arguments.h"
#include "formats/baked/emitter.h"
#include "formats/reports.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

class Bake final : public Command {
public:
    Help help() const override {
        return {"bake", "Write the files that a game is built with",
                "mapkiln bake world.kiln.json -o baked --emit map,bin"};
    }

    std::vector<Parameter> parameters() override {
        std::string choices = "What to write, with commas between:";
        for (const Emitter& emitter : allEmitters()) {
            choices += fmt::format("\n  {}: {}{}", emitter.name, emitter.summary,
                                   emitter.isDefault ? " (default)" : "");
        }
        return map_.with({{"-o,--out", "The folder to write to", &folder_, "DIR", true},
                          {"--emit", choices, &emit_, "LIST"},
                          {"--force", "Bake even if the map has errors", &force_}});
    }

    ExitStatus run(const Console& console) const override {
        const BakeRequest request{wanted(), force_};
        const Baker baked(map_.load());
        console.err << findingLines(baked.findings(), map_.path());
        try {
            for (const BakedFile& file : bakeFiles(baked, request)) {
                const bool wrote = writeBakedFile(file, folder_);
                console.err << fmt::format("{} {}\n", wrote ? "wrote" : "unchanged:",
                                           (std::filesystem::path(folder_) / file.name).string());
            }
        } catch (const BakeRefused& refusal) {
            console.err << fmt::format("{}: error: nothing was baked: {}{}\n", map_.path(), refusal.what(),
                                       force_ ? "" : "; --force bakes it anyway");
            return ExitStatus::AnswerIsNo;
        }
        return ExitStatus::Fine;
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

    MapArgument map_;
    std::string folder_;
    std::vector<std::string> emit_;
    bool force_ = false;
};

} // namespace

std::unique_ptr<Command> bakeCommand() {
    return std::make_unique<Bake>();
}

} // namespace mapkiln
