#include "formats/inspect/inspection_report.h"

#include "bake/base/wording.h"
#include "formats/import/levels/plain_names.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/io/printable.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace mapkiln {

namespace {

std::string inMaps(const Inspection::LevelSet& levels, const Inspection& inspection) {
    return inspection.source.empty() ? "" : " in " + counted(levels.size(), "map");
}

/// A game's layers of art are listed without their values.
std::string layerText(const Inspection::Layer& layer, const Inspection& inspection) {
    constexpr std::size_t kMaxShown = 6;
    std::string text =
        fmt::format("  {}{}: {}{}{}\n", layer.name.empty() ? "the grid" : jsonQuoted(layer.name),
                    layer.isHidden ? " (hidden)" : "",
                    counted(layer.count, layer.kind == SourceLayer::Kind::Cells ? "filled cell" : "object"),
                    inMaps(layer.levels, inspection),
                    layer.solidCount > 0 ? fmt::format(", {} of them marked solid", layer.solidCount) : "");
    if (!inspection.source.empty() && std::ranges::count(inspection.layersTaken, layer.name) == 0) {
        return text;
    }
    for (const Inspection::Value& value :
         std::span(layer.values).first(std::min(layer.values.size(), kMaxShown))) {
        const std::string number = std::to_string(value.meaning.value);
        text += fmt::format("    {:>7} of {}{}{}{}\n", value.count, value.label,
                            value.label == number ? "" : fmt::format(" (stored as {})", number),
                            value.meaning.names.empty() || value.meaning.names.front() == value.label
                                ? ""
                                : fmt::format(", {}", fmt::join(value.meaning.names, ", ")),
                            value.meaning.solidBecause.empty() ? "" : ", solid");
    }
    return layer.values.size() > kMaxShown
               ? text + fmt::format("    and {}, which --json lists\n",
                                    counted(layer.values.size() - kMaxShown, "other value"))
               : text;
}

template <typename Texts>
std::string quotedLine(const Texts& texts) {
    std::vector<std::string> quoted;
    std::ranges::transform(texts, std::back_inserter(quoted), jsonQuoted);
    return fmt::format("[{}]", fmt::join(quoted, ", "));
}

std::string layerJson(const Inspection::Layer& layer) {
    const auto valueJson = [](const Inspection::Value& value) {
        return jsonLine({{"value", std::to_string(value.meaning.value)},
                         {"label", jsonQuoted(value.label)},
                         {"names", quotedLine(value.meaning.names)},
                         {"solid", value.meaning.solidBecause.empty() ? "false" : "true"},
                         {"count", std::to_string(value.count)}});
    };
    return jsonLine({{"name", jsonQuoted(layer.name)},
                     {"kind", layer.kind == SourceLayer::Kind::Cells ? R"("cells")" : R"("objects")"},
                     {"hidden", layer.isHidden ? "true" : "false"},
                     {"count", std::to_string(layer.count)},
                     {"levels", std::to_string(layer.levels.size())},
                     {"values", jsonListOf(layer.values, valueJson)}});
}

std::string setText(const Inspection::Set& set, const Inspection& /*inspection*/) {
    return fmt::format(
        "  {}: from {}{}{}\n", jsonQuoted(set.name), set.first,
        set.solidTiles > 0 ? fmt::format(", with {} marked solid", counted(set.solidTiles, "tile")) : "",
        set.whyUnread.empty() ? "" : "; its file could not be read");
}

std::string typeText(const Inspection::ObjectType& type, const Inspection& inspection) {
    return fmt::format(
        "  {:>5} {}{}{}\n", type.count, type.name.empty() ? "with no name or type" : jsonQuoted(type.name),
        inMaps(type.levels, inspection),
        type.properties.empty() ? ""
                                : ", with " + quotedList({type.properties.begin(), type.properties.end()}));
}

/// A file's entries are listed in order. Of a game's, only the `most` with the highest rank are.
template <typename Entry>
std::string sectionText(const char* title, std::span<const Entry> entries, const Inspection& inspection,
                        std::size_t most, auto rankOf, auto textOf) {
    std::vector<std::reference_wrapper<const Entry>> shown(entries.begin(), entries.end());
    if (!inspection.source.empty()) {
        std::ranges::stable_sort(shown, std::greater<>(), rankOf);
        shown.erase(shown.begin() + static_cast<std::ptrdiff_t>(std::min(most, shown.size())), shown.end());
    }
    std::string text = entries.empty() ? "" : fmt::format("{}:\n", title);
    for (const Entry& entry : shown) {
        text += textOf(entry, inspection);
    }
    return shown.size() < entries.size()
               ? text + fmt::format("  and {} more, which --json lists\n", entries.size() - shown.size())
               : text;
}

std::string contentsText(const Inspection& inspection) {
    const auto rankOfLayer = [&](const Inspection::Layer& layer) {
        return std::pair(std::ranges::count(inspection.layersTaken, layer.name), layer.levels.size());
    };
    const auto rankOfSet = [](const Inspection::Set& set) {
        return std::pair(!set.whyUnread.empty(), set.solidTiles);
    };
    const auto rankOfType = [](const Inspection::ObjectType& type) { return type.count; };
    return inspection.format +
           (inspection.levels.size() > 1
                ? fmt::format(", with {}: {}\n", counted(inspection.levels.size(), "level"),
                              quotedList(inspection.levels))
                : "\n") +
           sectionText("Layers", std::span(inspection.layers), inspection, 10, rankOfLayer, layerText) +
           sectionText("Tile sets", std::span(inspection.tileSets), inspection, 4, rankOfSet, setText) +
           sectionText("Objects", std::span(inspection.objectTypes), inspection, 20, rankOfType, typeText);
}

std::string warpsText(const Inspection::WarpRule& warps) {
    std::string text = fmt::format(
        "  {}{}\n    resolves {} of {}{}{}\n", warps.rule, warps.isGiven ? " (given)" : "", warps.resolved,
        counted(warps.warps, "destination"),
        warps.inWalls > 0 ? fmt::format(", {} of them in a wall", warps.inWalls) : "",
        warps.waysOut > 0 ? fmt::format("; {} more in maps that are left out", warps.waysOut) : "");
    for (const std::string& fault : warps.faults) {
        text += fmt::format("    a warp {}\n", printable(fault));
    }
    return text;
}

std::string warpsJson(const Inspection::WarpRule& warps) {
    return jsonLine({{"rule", jsonQuoted(warps.rule)},
                     {"given", warps.isGiven ? "true" : "false"},
                     {"warps", std::to_string(warps.warps)},
                     {"resolved", std::to_string(warps.resolved)},
                     {"in_walls", std::to_string(warps.inWalls)},
                     {"ways_out", std::to_string(warps.waysOut)},
                     {"faults", quotedLine(warps.faults)}});
}

std::string optionsText(const Inspection& inspection) {
    if (inspection.source.empty()) {
        return fmt::format("Suggested options: {}\n",
                           inspection.suggested.empty() ? "none" : commandLineOf(inspection.suggested));
    }
    std::string text =
        fmt::format("Suggested link:\n  mapkiln link {} -o game.kiln.json", shellQuoted(inspection.source));
    for (const OptionText& option : inspection.suggested) {
        text += " \\\n    " + commandLineOf({option});
    }
    return text + '\n';
}

std::string rulesText(const char* title, std::span<const std::string> rules) {
    std::string text = rules.empty() ? "" : fmt::format("{}:\n", title);
    for (const std::string& rule : rules) {
        text += fmt::format("  {}\n", commandLineOf({{"rule", rule}}));
    }
    const auto asks = [&](const char* key) {
        return std::ranges::any_of(rules, [&](const std::string& rule) { return rule.ends_with(key); });
    };
    text += asks("spends=?")
                ? "  Does opening a lock use its item up? Put true or false after each spends=.\n"
                : "";
    text += asks("any-switch")
                ? "  A gate that no switch is joined to stays shut. Leave any such door out of its rule.\n"
                : "";
    return text + (asks("does=?")
                       ? "  What does a switch do to its flag? Put set, clear or toggle after each does=.\n"
                       : "");
}

} // namespace

std::string inspectionText(const Inspection& inspection) {
    std::string text = contentsText(inspection) + (inspection.warpRules.empty() ? "" : "Warps:\n");
    for (const Inspection::WarpRule& warps : inspection.warpRules) {
        text += warpsText(warps);
    }
    text += fmt::format("{}With those: {}\n", optionsText(inspection), inspection.outcome);
    for (const std::string& note : inspection.notes) {
        text += fmt::format("  note: {}\n", printable(note));
    }
    return text + rulesText("Suggested rules, to prove that it can be finished", inspection.rules) +
           rulesText("Only for objects that cannot help or stop a player", inspection.ignoreRules);
}

std::string inspectionJson(const Inspection& inspection) {
    const auto setJson = [](const Inspection::Set& set) {
        return jsonLine({{"name", jsonQuoted(set.name)},
                         {"first", std::to_string(set.first)},
                         {"solid_tiles", std::to_string(set.solidTiles)},
                         {"read", set.whyUnread.empty() ? "true" : "false"}});
    };
    const auto typeJson = [](const Inspection::ObjectType& type) {
        return jsonLine({{"type", jsonQuoted(type.name)},
                         {"count", std::to_string(type.count)},
                         {"properties", quotedLine(type.properties)}});
    };
    std::vector<std::string> words;
    for (const auto& [name, value] : inspection.suggested) {
        words.insert(words.end(), {"--" + name, value});
    }
    std::erase(words, "");
    return jsonObject({{"format", jsonQuoted(inspection.format)},
                       {"levels", quotedLine(inspection.levels)},
                       {"layers", jsonListOf(inspection.layers, layerJson)},
                       {"tile_sets", jsonListOf(inspection.tileSets, setJson)},
                       {"object_types", jsonListOf(inspection.objectTypes, typeJson)},
                       {"warps", jsonListOf(inspection.warpRules, warpsJson)},
                       {"suggested", quotedLine(words)},
                       {"suggested_rules", jsonListOf(inspection.rules, jsonQuoted)},
                       {"suggested_ignores", jsonListOf(inspection.ignoreRules, jsonQuoted)},
                       {"outcome", jsonQuoted(inspection.outcome)},
                       {"notes", jsonListOf(inspection.notes, jsonQuoted)}}) +
           '\n';
}

} // namespace mapkiln
