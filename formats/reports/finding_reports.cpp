#include "formats/reports/finding_reports.h"

#include "bake/base/wording.h"
#include "bake/checks/causes.h"
#include "bake/checks/level_reach.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/io/printable.h"

#include <fmt/color.h>
#include <fmt/core.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// "63 [screen-island], 1 [pocket]".
std::string countsByCode(std::span<const Finding> findings, std::span<const std::size_t> indices) {
    std::vector<std::string> counts;
    for (auto run = indices.begin(); run != indices.end();) {
        const FindingCode code = findings[*run].code;
        const auto end =
            std::find_if(run, indices.end(), [&](std::size_t index) { return findings[index].code != code; });
        counts.push_back(fmt::format("{} [{}]", end - run, toString(code)));
        run = end;
    }
    return fmt::to_string(fmt::join(counts, ", "));
}

std::string mapsJson(const Baker& baked, const SourceInfo& source) {
    const std::vector<LevelReach> counts = reachOfLevels(source.packing, baked.map().terrain, baked.reach());
    std::vector<std::string> maps;
    maps.reserve(counts.size());
    for (std::size_t index = 0; index < counts.size(); ++index) {
        maps.push_back(jsonLine({{"file", jsonQuoted(toUtf8(source.origins[index].file))},
                                 {"level", jsonQuoted(source.packing.levels()[index].name())},
                                 {"open_cells", std::to_string(counts[index].openCells)},
                                 {"reachable_cells", std::to_string(counts[index].reachableCells)}}));
    }
    return jsonList(maps);
}

} // namespace

FilePlace sourcePlaceOf(const Finding& finding, const Map& map, const std::filesystem::path& file,
                        const SourceInfo& source) {
    if (finding.code == FindingCode::StartShutIn) {
        return source.placeOf(map.firstStart(), file);
    }
    // A stray warp's message is its `Unread::what` with a full stop.
    if (const auto stray =
            source.definitionOfStrayWarp.find(finding.message.substr(0, finding.message.size() - 1));
        stray != source.definitionOfStrayWarp.end()) {
        return stray->second;
    }
    if (infoOf(finding.code).isAboutFile || finding.code == FindingCode::Scenery ||
        (finding.code == FindingCode::WarpBroken && !finding.place())) {
        return {file};
    }
    if (finding.code == FindingCode::MapUnreached) {
        const PackedLevel* level = source.packing.levelAt(finding.cells.front());
        return {level != nullptr ? source.origins[level - source.packing.levels().data()].file : file};
    }
    const bool isAboutWarp = !finding.entities.empty() && finding.code != FindingCode::SoftLock;
    const auto warp =
        isAboutWarp ? source.definitionOfWarp.find(finding.entities.front()) : source.definitionOfWarp.end();
    return warp != source.definitionOfWarp.end() ? warp->second
                                                 : source.placeOf(finding.place().value_or(Cell{}), file);
}

std::string checkReportJson(const Baker& baked, std::span<const Finding> all, const SourceInfo& source) {
    std::vector<std::string> causes;
    std::vector<std::string> findings(all.size());
    for (const Cause& cause : causesOf(all, baked.map(), baked.reach())) {
        for (const std::size_t index : cause.members) {
            const Finding& finding = all[index];
            std::vector<JsonMember> members{{"code", jsonQuoted(toString(finding.code))},
                                            {"severity", jsonQuoted(toString(finding.severity))},
                                            {"accepted", finding.accepted ? "true" : "false"},
                                            {"cause", std::to_string(causes.size())},
                                            {"message", jsonQuoted(finding.message)},
                                            {"cells", jsonCells(finding.cells)}};
            if (!finding.entities.empty() || infoOf(finding.code).alwaysListsEntities) {
                members.emplace_back("entities", jsonLineOf(finding.entities, [](const EntityId& id) {
                                         return jsonQuoted(id.name());
                                     }));
            }
            if (!finding.way.empty()) {
                members.emplace_back("way", jsonCells(finding.way));
            }
            if (const PackedLevel* part =
                    finding.place() ? source.packing.levelAt(*finding.place()) : nullptr) {
                const Cell own = part->ownCell(*finding.place());
                members.emplace_back(
                    "source",
                    jsonLine({{"file", jsonQuoted(toUtf8(
                                           source.origins[part - source.packing.levels().data()].file))},
                              {"level", jsonQuoted(part->name())},
                              {"cell", jsonPair(own.x, own.y)}}));
            }
            findings[index] = jsonLine(members);
        }
        const Finding& headline = cause.headline(all);
        causes.push_back(jsonLine({{"code", jsonQuoted(toString(headline.code))},
                                   {"severity", jsonQuoted(toString(headline.severity))},
                                   {"message", jsonQuoted(headline.message)},
                                   {"findings", fmt::format("[{}]", fmt::join(cause.members, ", "))}}));
    }
    return jsonObject({{"profile", jsonQuoted(baked.map().profile.name)},
                       {"open_cells", std::to_string(baked.reach().regions().openCells())},
                       {"reachable_cells", std::to_string(baked.reach().cellCount())},
                       {"edge_points", std::to_string(baked.tables().edgePointCount())},
                       {"longest_in_screen", std::to_string(baked.tables().longestInScreen())},
                       {"maps", mapsJson(baked, source)},
                       {"causes", jsonList(causes)},
                       {"findings", jsonList(findings)}}) +
           '\n';
}

std::string findingLines(const Baker& baked, std::span<const Finding> findings,
                         const std::filesystem::path& file, const SourceInfo& source, bool inColour) {
    const bool isGame = baked.map().settings.packing.levels().size() > 1;
    std::vector<Cause> causes = causesOf(findings, baked.map(), baked.reach());
    std::erase_if(causes, [&](const Cause& cause) { return cause.headline(findings).accepted; });

    std::string lines;
    for (auto run = causes.begin(); run != causes.end();) {
        const FindingCode code = run->headline(findings).code;
        const std::ptrdiff_t most = isGame && code != FindingCode::Pocket ? 100 : 20;
        const auto end = std::find_if(
            run, causes.end(), [&](const Cause& other) { return other.headline(findings).code != code; });
        for (const Cause& cause : std::span(run, std::min(end - run, most))) {
            const Finding& finding = cause.headline(findings);
            const std::string place = printable(toString(sourcePlaceOf(finding, baked.map(), file, source)));
            const fmt::text_style style = fmt::emphasis::bold | fmt::fg(finding.severity == Severity::Error
                                                                            ? fmt::terminal_color::red
                                                                            : fmt::terminal_color::yellow);
            lines += fmt::format(
                "{}: {} {} [{}]\n", place,
                fmt::format(inColour ? style : fmt::text_style(), "{}:", toString(finding.severity)),
                printable(finding.message), toString(code));
            if (!cause.folded().empty() && code != FindingCode::MapUnreached &&
                code != FindingCode::Scenery) {
                lines += fmt::format("{}: note: this also accounts for {}\n", place,
                                     countsByCode(findings, cause.folded()));
            }
        }
        if (end - run > most) {
            lines += fmt::format("{}: note: {} more like these; check --json lists all [{}]\n", toUtf8(file),
                                 end - run - most, toString(code));
        }
        run = end;
    }
    return lines;
}

std::string checkSummary(const Baker& baked, const FindingCounts& counts) {
    if (const std::span<const PackedLevel> levels = baked.map().settings.packing.levels();
        levels.size() > 1 && !baked.map().geometry().hasScreens()) {
        const auto pockets = std::ranges::count_if(baked.findings(), [](const Finding& finding) {
            return finding.code == FindingCode::Pocket && !finding.accepted;
        });
        return fmt::format("{}, {}: {} of {} open cells reachable; {}{}\n", baked.map().profile.name,
                           counted(levels.size(), "map"), baked.reach().cellCount(),
                           baked.reach().regions().openCells(), toString(counts),
                           pockets > 1 ? fmt::format("; {} of the warnings are pockets", pockets) : "");
    }
    if (!baked.map().geometry().hasScreens()) {
        return fmt::format("{}: {} of {} open cells reachable; {}\n", toString(MapShape::of(baked.map())),
                           baked.reach().cellCount(), baked.reach().regions().openCells(), toString(counts));
    }
    return fmt::format(
        "{}: {} of {} open cells reachable, {} of {} edge points, longest in a screen {} of {}; {}\n",
        baked.map().profile.name, baked.reach().cellCount(), baked.reach().regions().openCells(),
        baked.tables().edgePointCount(), baked.map().settings.edgeCap, baked.tables().longestInScreen(),
        kL1Bound, toString(counts));
}

std::string routeReportJson(const PlayerRoutes& routes) {
    const auto steps = [](const Route& route) {
        return route.exists() ? std::to_string(route.directions.size()) : "null";
    };
    const auto nameOf = [](const EntityId& lock) { return jsonQuoted(lock.name()); };
    return jsonObject({{"steps", steps(routes.driven)},
                       {"shortest", steps(routes.shortest)},
                       {"cells", jsonCells(routes.driven.cells)},
                       {"locks", jsonLineOf(routes.driven.locks, nameOf)}}) +
           '\n';
}

} // namespace mapkiln
