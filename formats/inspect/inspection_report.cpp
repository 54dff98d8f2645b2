#include "formats/inspect/inspection_report.h"

#include "bake/base/wording.h"
#include "formats/import/levels/plain_names.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

namespace mapkiln {

namespace {

std::string layerText(const Inspection::Layer& layer) {
    constexpr std::size_t kMaxShown = 6;
    std::string text =
        fmt::format("  {}{}: {}{}\n", layer.name.empty() ? "the grid" : jsonQuoted(layer.name),
                    layer.isHidden ? " (hidden)" : "",
                    counted(layer.count, layer.kind == SourceLayer::Kind::Cells ? "filled cell" : "object"),
                    layer.solidCount > 0 ? fmt::format(", {} of them marked solid", layer.solidCount) : "");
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
                     {"values", jsonListOf(layer.values, valueJson)}});
}

} // namespace

std::string inspectionText(const Inspection& inspection) {
    std::string text =
        inspection.format + (inspection.levels.size() > 1
                                 ? fmt::format(", with {}: {}\n", counted(inspection.levels.size(), "level"),
                                               quotedList(inspection.levels))
                                 : "\n");
    text += inspection.layers.empty() ? "" : "Layers:\n";
    for (const Inspection::Layer& layer : inspection.layers) {
        text += layerText(layer);
    }
    text += inspection.tileSets.empty() ? "" : "Tile sets:\n";
    for (const Inspection::Set& set : inspection.tileSets) {
        text += fmt::format(
            "  {}: from {}{}{}\n", jsonQuoted(set.name), set.first,
            set.solidTiles > 0 ? fmt::format(", with {} marked solid", counted(set.solidTiles, "tile")) : "",
            set.whyUnread.empty() ? "" : "; its file could not be read");
    }
    text += inspection.objectTypes.empty() ? "" : "Objects:\n";
    for (const Inspection::ObjectType& type : inspection.objectTypes) {
        text += fmt::format("  {:>5} {}{}\n", type.count,
                            type.name.empty() ? "with no name or type" : jsonQuoted(type.name),
                            type.properties.empty()
                                ? ""
                                : ", with " + quotedList({type.properties.begin(), type.properties.end()}));
    }
    text += fmt::format("Suggested options: {}\nWith those: {}\n",
                        inspection.suggested.empty() ? "none" : commandLineOf(inspection.suggested),
                        inspection.outcome);
    for (const std::string& note : inspection.notes) {
        text += fmt::format("  note: {}\n", note);
    }
    text += inspection.rules.empty() ? "" : "Suggested rules, to prove that it can be finished:\n";
    for (const std::string& rule : inspection.rules) {
        text += fmt::format("  {}\n", commandLineOf({{"rule", rule}}));
    }
    if (std::ranges::any_of(inspection.rules,
                            [](const std::string& rule) { return rule.ends_with("spends=?"); })) {
        text += "  Does opening a lock use its item up? Put true or false in place of each question mark.\n";
    }
    text += inspection.ignoreRules.empty() ? "" : "Only for objects that cannot help or stop a player:\n";
    for (const std::string& rule : inspection.ignoreRules) {
        text += fmt::format("  {}\n", commandLineOf({{"rule", rule}}));
    }
    return text;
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
                       {"suggested", quotedLine(words)},
                       {"suggested_rules", jsonListOf(inspection.rules, jsonQuoted)},
                       {"suggested_ignores", jsonListOf(inspection.ignoreRules, jsonQuoted)},
                       {"outcome", jsonQuoted(inspection.outcome)},
                       {"notes", jsonListOf(inspection.notes, jsonQuoted)}}) +
           '\n';
}

} // namespace mapkiln
