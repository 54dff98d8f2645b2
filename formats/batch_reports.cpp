#include "formats/batch_reports.h"

#include "bake/base/wording.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/pictures/heat_maps.h"
#include "formats/pictures/map_picture.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

extern "C" {
#include <b64/cencode.h>
}

namespace mapkiln {

namespace {

constexpr std::array<std::string_view, 5> kHeadings{"", "mean", "deviation", "least", "most"};

std::string lengthOf(const PlaytestBatch& batch) {
    return fmt::format("{} of {} each", counted(batch.trials.size(), "seed"), counted(batch.ticks, "tick"));
}

std::string dataUri(const std::string& png) {
    std::string text(2 * png.size() + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    const auto length = base64_encode_block(png.data(), static_cast<int>(png.size()), text.data(), &state);
    text.resize(length + base64_encode_blockend(text.data() + length, &state));
    std::erase(text, '\n');
    return "data:image/png;base64," + text;
}

pugi::xml_node addText(pugi::xml_node parent, const char* tag, std::string_view text) {
    const pugi::xml_node element = parent.append_child(tag);
    element.text() = std::string(text).c_str();
    return element;
}

void addHeatMap(pugi::xml_node parent, const HeatMap& heatMap, const Map& map, const PlaytestBatch& batch) {
    const Drawing drawing = heatMap.draw(map.terrain, batch);
    pugi::xml_node section = parent.append_child("section");
    addText(section, "h2", heatMap.title);
    addText(section, "p", heatMap.help);
    pugi::xml_node image = section.append_child("img");
    image.append_attribute("alt") = std::string(heatMap.help).c_str();
    image.append_attribute("src") =
        dataUri(writePng(pictureOf(map, drawing, std::clamp(960 / map.geometry().worldSize().width, 1, 16))))
            .c_str();
    const pugi::xml_node legend = section.append_child("p");
    for (const auto& [colour, meaning] : drawing.legend) {
        addText(legend, "span", meaning).append_attribute("style") =
            fmt::format("border-color: #{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue).c_str();
    }
}

constexpr std::string_view kStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; background: #1f232a; color: #e2e6ec; max-width: 960px; margin: 2em auto; padding: 0 1em; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
td, th { padding: 2px 14px; text-align: right; border-bottom: 1px solid #363c46; }
td:first-child { text-align: left; padding-left: 0; }
img { max-width: 100%; image-rendering: pixelated; }
span { border-left: 1.1em solid; padding: 0 1.2em 0 0.4em; }
)";

} // namespace

std::vector<std::array<std::string, 5>> batchRows(const Map& map, const PlaytestBatch& batch) {
    std::vector<std::array<std::string, 5>> rows;
    for (const Measure& measure : allMeasures()) {
        const std::optional<Statistics> statistics = statisticsOf(batch, measure);
        const auto shown = [&](double Statistics::*field) {
            return statistics ? fmt::format("{:.1f}", *statistics.*field) : "none";
        };
        if ((map.profile.hasSwarm || !measure.needsSwarm) &&
            (!measure.name.ends_with("weighted") || !map.heights.empty())) {
            rows.push_back({std::string(measure.title), shown(&Statistics::mean),
                            shown(&Statistics::deviation), shown(&Statistics::min), shown(&Statistics::max)});
        }
    }
    return rows;
}

std::vector<std::string> batchFacts(const PlaytestBatch& batch) {
    std::vector<std::string> facts{fmt::format(
        "Diameter: {}{}, from {} to {}", batch.diameter.isExact ? "" : "at least ",
        counted(batch.diameter.steps, "step"), toString(batch.diameter.from), toString(batch.diameter.to))};
    for (const auto& [door, crossings] : batch.busiestDoors()) {
        facts.push_back(fmt::format("Busy door: {} to {}, {}", toString(door[0]), toString(door[1]),
                                    counted(crossings, "crossing")));
    }
    return facts;
}

std::string batchText(const Map& map, const PlaytestBatch& batch) {
    std::string text =
        fmt::format("{:30}{:>10}\n", lengthOf(batch), fmt::join(std::span(kHeadings).subspan(1), ""));
    for (const auto& row : batchRows(map, batch)) {
        text += fmt::format("{:30}{:>10}\n", row.front(), fmt::join(std::span(row).subspan(1), ""));
    }
    return text + fmt::format("{}\n", fmt::join(batchFacts(batch), "\n"));
}

std::string batchJson(const Map& map, const PlaytestBatch& batch) {
    std::vector<JsonMember> measures;
    for (const Measure& measure : allMeasures()) {
        const auto shown = [](std::optional<double> figure) {
            return figure ? fmt::format("{:.2f}", *figure) : "null";
        };
        std::vector<std::string> figures;
        for (const Trial& trial : batch.trials) {
            figures.push_back(shown(measure.of(trial)));
        }
        const std::optional<Statistics> statistics =
            map.profile.hasSwarm || !measure.needsSwarm ? statisticsOf(batch, measure) : std::nullopt;
        measures.emplace_back(
            measure.name, statistics ? jsonLine({{"mean", shown(statistics->mean)},
                                                 {"deviation", shown(statistics->deviation)},
                                                 {"least", shown(statistics->min)},
                                                 {"most", shown(statistics->max)},
                                                 {"by_seed", fmt::format("[{}]", fmt::join(figures, ", "))}})
                                     : "null");
    }
    const auto writeDoor = [](const std::pair<Crossing, std::int64_t>& door) {
        return jsonLine({{"cells", jsonCells(door.first)}, {"crossings", std::to_string(door.second)}});
    };
    return jsonObject({{"profile", jsonQuoted(map.profile.name)},
                       {"seeds", std::to_string(batch.trials.size())},
                       {"ticks", std::to_string(batch.ticks)},
                       {"measures", jsonObject(measures)},
                       {"diameter",
                        jsonLine({{"steps", std::to_string(batch.diameter.steps)},
                                  {"exact", batch.diameter.isExact ? "true" : "false"},
                                  {"cells", jsonCells(std::array{batch.diameter.from, batch.diameter.to})}})},
                       {"busiest_doors", jsonListOf(batch.busiestDoors(), writeDoor)}}) +
           '\n';
}

std::string batchHtml(const Map& map, const PlaytestBatch& batch, std::string_view mapName) {
    pugi::xml_document page;
    page.append_child(pugi::node_doctype).set_value("html");
    pugi::xml_node html = page.append_child("html");
    html.append_attribute("lang") = "en";
    pugi::xml_node head = html.append_child("head");
    head.append_child("meta").append_attribute("charset") = "utf-8";
    const std::string title = fmt::format("How {} plays", mapName);
    addText(head, "title", title);
    addText(head, "style", kStyle);
    pugi::xml_node body = html.append_child("body");
    addText(body, "h1", title);
    addText(body, "p", lengthOf(batch) + ", with the tanks patrolling between cells chosen at random.");
    pugi::xml_node table = body.append_child("table");
    const auto addRow = [&](const char* tag, const auto& cells) {
        const pugi::xml_node row = table.append_child("tr");
        for (const auto& cell : cells) {
            addText(row, tag, cell);
        }
    };
    addRow("th", kHeadings);
    for (const auto& row : batchRows(map, batch)) {
        addRow("td", row);
    }
    const pugi::xml_node facts = body.append_child("ul");
    for (const std::string& fact : batchFacts(batch)) {
        addText(facts, "li", fact);
    }
    for (const HeatMap& heatMap : allHeatMaps()) {
        addHeatMap(body, heatMap, map, batch);
    }
    std::ostringstream text;
    page.save(text, " ", pugi::format_default | pugi::format_no_declaration);
    return text.str();
}

} // namespace mapkiln
