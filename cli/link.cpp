#include "cli/arguments.h"
#include "formats/native/linked_map.h"
#include "formats/writing/save_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <vector>

namespace mapkiln {

namespace {

class LinkMaps final : public Command {
public:
    Help help() const override {
        return {"link", "Write a small map that reads its walls from Tiled, LDtk or other files each time",
                "mapkiln link town.tmx -o game.kiln.json --layer World --walls solid"};
    }

    std::vector<Parameter> parameters() override {
        return options_.withOptions(
            {{"SOURCE",
              "Files, folders or patterns of maps, which are laid side by side; !PATTERN leaves some out",
              &sources_},
             {"-o,--out", "The linked map to write", &out_, "OUT.kiln.json", true},
             {"--force", "Replace OUT if it exists, with whatever it has accepted or protected", &force_}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const MapFormat& format = formatToWrite(out_);
        if (!format.isNative()) {
            throw UsageError("only a Mapkiln map can be linked, so OUT must end in .kiln.json");
        }
        kLinkedSourceLimit.check(sources_.values.size(), out_);
        std::vector<std::filesystem::path> sources;
        std::ranges::transform(sources_.values, std::back_inserter(sources), pathFromUtf8);
        const Import import = linkTo(sources, options_.options(), out_);
        printNotes(import.source.noteTexts(), out_, console);
        files.noteInputs(import.source.members);
        if (const FileContents existing = contentsOf(out_);
            !force_ && existing && !existing->empty() && *existing != format.write(import.map)) {
            throw UsageError(fmt::format("{} exists already; --force replaces it", toUtf8(out_)));
        }
        files.checkOutput(out_, OutputKind::Map);
        saveMap(files, import.map, out_, format);
        console.err << fmt::format("wrote {}: {}\n", toUtf8(out_), toString(MapShape::of(import.map)));
        return ExitStatus::Fine;
    }

private:
    Repeated sources_;
    MapArgument options_;
    std::filesystem::path out_;
    bool force_ = false;
};

} // namespace

std::unique_ptr<Command> linkCommand() {
    return std::make_unique<LinkMaps>();
}

} // namespace mapkiln
