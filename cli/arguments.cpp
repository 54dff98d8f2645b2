#include "cli/arguments.h"

#include "bake/base/wording.h"
#include "bake/checks/causes.h"
#include "bake/checks/check.h"
#include "formats/io/printable.h"
#include "formats/io/text_lines.h"
#include "formats/maps/map_format.h"
#include "formats/models/art.h"

#include <fmt/format.h>

#include <charconv>

namespace mapkiln {

Cell parseCell(const std::string& text, const Map& map) {
    const std::optional<Cell> cell = map.settings.packing.cellNamed(text);
    if (!cell) {
        throw UsageError(fmt::format("a cell is X,Y, such as 12,7{}, not '{}'",
                                     map.settings.packing.levels().empty()
                                         ? ""
                                         : fmt::format(", or a level's own, such as {}:3,4",
                                                       map.settings.packing.levels().front().name()),
                                     text));
    }
    if (const std::optional<std::string> refusal = map.geometry().whyOutside(*cell)) {
        throw UsageError(*refusal);
    }
    return *cell;
}

std::vector<FindingCode> parseFindingCodes(std::span<const std::string> names) {
    std::vector<FindingCode> codes;
    for (const std::string& name : names) {
        const FindingCodeInfo* info = findNamed(kFindingCodes, name);
        if (info == nullptr || info->code == FindingCode::Art) {
            std::vector<FindingCodeInfo> checked;
            for (const Check& check : allChecks()) {
                checked.push_back(infoOf(check.code));
            }
            throw UsageError(fmt::format("--only takes {}, not '{}'", namesOf(checked), name));
        }
        codes.push_back(info->code);
    }
    return codes;
}

std::uint32_t parseSeed(const std::string& text) {
    const std::optional<std::uint32_t> seed = numberIn<std::uint32_t>(text);
    if (!seed) {
        throw UsageError(fmt::format("a seed is a whole number from 0 to {}, not '{}'", UINT32_MAX, text));
    }
    return *seed;
}

std::vector<Parameter> MapArgument::with(std::vector<Parameter> others, const std::string& name) {
    std::vector<std::string_view> endings;
    for (const MapFormat& format : mapFormats()) {
        endings.push_back(format.endings.front());
    }
    others.insert(others.begin(),
                  {name, fmt::format("The map to read ({})", fmt::join(endings, ", ")), &path_});
    return withOptions(std::move(others));
}

std::vector<Parameter> MapArgument::withOptions(std::vector<Parameter> others) {
    others.insert(
        others.end(),
        {{"--screen", "Read the grid as rooms, with screens of this size, or with none", &texts_["screen"],
          "WxH"},
         {"--wrap", "For rooms: the world wraps at its edges", &wraps_},
         {"--profile", "Read the grid as one of " + namesOf(kProfiles), &texts_["profile"], "NAME"},
         {"--layer", "A layer of tiles or objects that holds walls; give it again for more", &layers_,
          "NAME"},
         {"--walls", "The values that are walls: 1,5-9, SET:1,5-9, a name, or solid (default: all but empty)",
          &texts_["walls"], "LIST"},
         {"--with", "Lay this file's walls over the map's; give it again for more", &with_, "FILE"},
         {"--start", "The start: X,Y, LEVEL:X,Y, or an object's name or type; give it again for more",
          &starts_, "PLACE"},
         {"--gaps", "What fills the gaps between the maps of a world (default: wall)", &texts_["gaps"],
          "wall|open"},
         {"--world", "For LDtk: which world (default: the first)", &texts_["world"], "NAME"},
         {"--depth", "For LDtk: the levels' depth, or all (default: 0)", &texts_["depth"], "N|all"},
         {"--diagonal", "For rooms: the player may also step diagonally", &hasDiagonals_},
         {"--warps", "A CSV table of further warps: map,x,y,to_map,to_x,to_y; give it again for more",
          &warpTables_, "FILE"},
         {"--rule",
          "What some objects or tiles are: 'Door is lock, needs=@key, spends=true'; give it again for "
          "more",
          &rules_, "RULE"}});
    return others;
}

ImportOptions MapArgument::options() const {
    ImportOptions options{.wraps = wraps_, .layers = layers_.values, .hasDiagonals = hasDiagonals_};
    std::ranges::transform(warpTables_.values, std::back_inserter(options.warpTables), pathFromUtf8);
    for (const std::string& start : starts_.values) {
        options.set({"start", start});
    }
    std::ranges::transform(with_.values, std::back_inserter(options.with), pathFromUtf8);
    for (const auto& [name, value] : texts_) {
        if (!value.empty()) {
            options.set({name, value});
        }
    }
    for (const std::string& rule : rules_.values) {
        options.set({"rule", rule});
    }
    return options;
}

Import MapArgument::read(const SourceFile& file) const {
    return importMap(file, options());
}

Import MapArgument::load(const std::filesystem::path& path, const Console& console, FileStore& files,
                         const std::filesystem::path& name) const {
    const ImportOptions wanted = options();
    SourceFile file{name.empty() ? path : name, readFile(path).bytes};
    Import import = importMap(file, wanted);
    printNotes(import.source.noteTexts(), file.path, console);
    files.noteRead({path, std::move(file.bytes)}, import);
    return import;
}

Parameter gameArtParameter(std::filesystem::path& folder) {
    return {"--game-art", "The game's folder, whose meshes take the place of the built-in ones", &folder,
            "DIR"};
}

void printNotes(std::span<const FileNote> notes, const Console& console) {
    for (const FileNote& note : notes) {
        console.err << fmt::format("{}: note: {}\n", printable(note.where), printable(note.text));
    }
}

void printNotes(std::span<const std::string> notes, const std::filesystem::path& file,
                const Console& console) {
    for (const std::string& note : notes) {
        console.err << fmt::format("{}: note: {}\n", printable(toUtf8(file)), printable(note));
    }
}

} // namespace mapkiln
