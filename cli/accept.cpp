#include "bake/base/wording.h"
#include "cli/arguments.h"
#include "cli/outputs.h"
#include "cli/progress_bar.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace mapkiln {

namespace {

class AcceptWarnings final : public Command {
public:
    Help help() const override {
        return {"accept", "Accept today's warnings, so that check --strict fails only on new ones",
                "mapkiln accept game.kiln.json --only pocket"};
    }

    std::vector<Parameter> parameters() override {
        return {{"MAP", "A Mapkiln map, linked or not, which is changed in place", &path_},
                {"--only", "Accept the warnings with these codes, and no others", &only_, "CODE"}};
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const std::vector<FindingCode> only = parseFindingCodes(only_);
        if (!formatOf(readFile(path_)).isNative()) {
            throw FileError(
                path_,
                "only a Mapkiln map can hold accepted warnings; mapkiln link makes one that reads this file");
        }
        Map map = MapArgument().load(path_, console, files).map;
        const MapOutput output(files, path_, path_);
        const Baker baked = bakeWithProgress(map, console);
        const std::size_t before = map.settings.accepted.size();
        for (const Finding& finding : baked.findings()) {
            if (finding.canBeAccepted() && !finding.accepted &&
                (only.empty() || std::ranges::count(only, finding.code) > 0)) {
                map.settings.accepted.push_back(acceptanceOf(finding));
            }
        }
        const std::size_t added = map.settings.accepted.size() - before;
        if (added > 0) {
            output.save(map, console);
        }
        const int errors = countFindings(baked.findings()).errors;
        console.out << fmt::format(
            "Accepted {}.{}\n", counted(added, "warning"),
            errors == 0
                ? ""
                : fmt::format(" The map still has {}, which cannot be accepted.", counted(errors, "error")));
        return ExitStatus::Fine;
    }

private:
    std::filesystem::path path_;
    std::vector<std::string> only_;
};

} // namespace

std::unique_ptr<Command> acceptCommand() {
    return std::make_unique<AcceptWarnings>();
}

} // namespace mapkiln
