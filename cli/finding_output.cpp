#include "cli/finding_output.h"

#include "cli/arguments.h"
#include "formats/baked/game_memory.h"
#include "formats/models/art.h"

#include <fmt/format.h>

namespace mapkiln {

Parameter findingFormatParameter(std::string& name) {
    return {"--format", "Print the findings as text, as github annotations or as a sarif log (default: text)",
            &name, "text|github|sarif"};
}

FindingFormat parseFindingFormat(const std::string& name) {
    if (name.empty() || name == "text") {
        return FindingFormat::Text;
    }
    if (name != "github" && name != "sarif") {
        throw UsageError(fmt::format("--format takes text, github or sarif, not '{}'", name));
    }
    return name == "github" ? FindingFormat::Github : FindingFormat::Sarif;
}

void printAnnotations(std::span<const Annotation> annotations, const std::string& summary,
                      FindingFormat format, const Console& console) {
    if (format == FindingFormat::Github) {
        console.out << githubCommands(annotations) << summary;
    } else {
        console.out << sarifLog(annotations, MAPKILN_VERSION);
        console.err << summary;
    }
}

std::vector<Finding> artFindings(const Map& map, const std::filesystem::path& file,
                                 const std::filesystem::path& gameArt, const Console& console) {
    const ArtSettings settings = withGameFolder(map.settings.art, gameArt);
    if (settings.empty()) {
        return {};
    }
    const Art art = loadArt(settings, file.parent_path());
    printNotes(art.notes(), console);
    std::vector<Finding> findings = art.findings();
    std::ranges::move(memoryFindings(map, TownPaint(map), art.library), std::back_inserter(findings));
    return findings;
}

} // namespace mapkiln
