#include "formats/reports.h"

#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

#include <fmt/color.h>
#include <fmt/core.h>

namespace mapkiln {

std::string checkReportJson(const Baker& baked, std::span<const Finding> all) {
    std::vector<std::string> findings;
    for (const Finding& finding : all) {
        findings.push_back(jsonLine({{"code", jsonQuoted(finding.code)},
                                     {"severity", jsonQuoted(toString(finding.severity))},
                                     {"accepted", finding.accepted ? "true" : "false"},
                                     {"message", jsonQuoted(finding.message)},
                                     {"cells", jsonCells(finding.cells)}}));
    }
    return jsonObject({{"profile", jsonQuoted(baked.map().profile.name)},
                       {"open_cells", std::to_string(baked.reach().regions().openCells())},
                       {"reachable_cells", std::to_string(baked.reach().cellCount())},
                       {"edge_points", std::to_string(baked.tables().edgePoints().count())},
                       {"longest_in_screen", std::to_string(baked.tables().longestInScreen())},
                       {"findings", jsonList(findings)}}) +
           '\n';
}

std::string findingLines(std::span<const Finding> findings, const std::filesystem::path& file,
                         const SourceInfo& source, bool inColour) {
    constexpr std::ptrdiff_t kMaxPerCode = 20;
    std::string lines;
    for (auto run = findings.begin(); run != findings.end() && !run->accepted;) {
        const auto end = std::find_if(run, findings.end(), [&](const Finding& other) {
            return other.code != run->code || other.accepted;
        });
        for (const Finding& finding : std::span(run, std::min(end - run, kMaxPerCode))) {
            const SourceLocation location =
                finding.code == "art"
                    ? SourceLocation{}
                    : source.locationOf(finding.cells.empty() ? Cell{} : finding.cells.front());
            const fmt::text_style style = fmt::emphasis::bold | fmt::fg(finding.severity == Severity::Error
                                                                            ? fmt::terminal_color::red
                                                                            : fmt::terminal_color::yellow);
            lines += fmt::format(
                "{}: {} {} [{}]\n", toString(file, location),
                fmt::format(inColour ? style : fmt::text_style(), "{}:", toString(finding.severity)),
                finding.message, finding.code);
        }
        if (end - run > kMaxPerCode) {
            lines += fmt::format("{}: note: {} more like these; check --json lists all [{}]\n", toUtf8(file),
                                 end - run - kMaxPerCode, run->code);
        }
        run = end;
    }
    return lines;
}

std::string checkSummary(const Baker& baked, const FindingCounts& counts) {
    return fmt::format(
        "{}: {} of {} open cells reachable, {} of {} edge points, longest in a screen {} of {}; {}\n",
        baked.map().profile.name, baked.reach().cellCount(), baked.reach().regions().openCells(),
        baked.tables().edgePoints().count(), baked.map().settings.edgeCap, baked.tables().longestInScreen(),
        kL1Bound, toString(counts));
}

std::string routeReportJson(std::span<const Cell> driven, std::span<const Cell> shortest) {
    const auto steps = [](std::span<const Cell> route) {
        return route.empty() ? "null" : std::to_string(route.size() - 1);
    };
    return jsonObject(
               {{"steps", steps(driven)}, {"shortest", steps(shortest)}, {"cells", jsonCells(driven)}}) +
           '\n';
}

} // namespace mapkiln
