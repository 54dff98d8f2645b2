#include "formats/io/base64.h"
#include "formats/reports/batch/heat_maps.h"
#include "formats/reports/batch/reports.h"
#include "formats/reports/batch/summary.h"
#include "formats/reports/figure_reports.h"
#include "formats/reports/map_picture.h"
#include "sim/statistics/played_targets.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <set>
#include <sstream>

namespace mapkiln {
namespace {

std::string dataUri(const std::string& png) {
    return "data:image/png;base64," + encodeBase64(png);
}

pugi::xml_node addText(pugi::xml_node parent, const char* tag, std::string_view text) {
    const pugi::xml_node element = parent.append_child(tag);
    element.text() = std::string(text).c_str();
    return element;
}

std::string anchorOf(const CellRect& place) {
    return fmt::format("at-{}-{}-{}", place.origin.x, place.origin.y, toString(place.size));
}

void addLink(pugi::xml_node parent, std::string_view text, const CellRect& place) {
    addText(parent, "a", text).append_attribute("href") = ("#" + anchorOf(place)).c_str();
}

/// Each row's first cell links to its place, if `places` has one.
void addTable(pugi::xml_node parent, const TextTable& table, std::span<const CellRect> places = {}) {
    pugi::xml_node element = parent.append_child("table");
    for (std::size_t index = 0; index < table.size(); ++index) {
        pugi::xml_node row = element.append_child("tr");
        for (const std::string& cell : table[index]) {
            if (index > 0 && !places.empty() && row.first_child().empty()) {
                addLink(row.append_child("td"), cell, places[index - 1]);
            } else {
                addText(row, index == 0 ? "th" : "td", cell);
            }
        }
    }
}

/// Lays a box over each place, which the style sheet outlines when a link leads to it.
void addLinkTargets(pugi::xml_node figure, Size world, std::span<const CellRect> places) {
    std::set<std::string> seen;
    for (const CellRect& place : places) {
        if (seen.insert(anchorOf(place)).second) {
            pugi::xml_node box = addText(figure, "i", " ");
            box.append_attribute("id") = anchorOf(place).c_str();
            box.append_attribute("style") =
                fmt::format("left: {:.2f}%; top: {:.2f}%; width: {:.2f}%; height: {:.2f}%",
                            100.0 * place.origin.x / world.width, 100.0 * place.origin.y / world.height,
                            100.0 * place.size.width / world.width, 100.0 * place.size.height / world.height)
                    .c_str();
        }
    }
}

/// Returns the element that holds the picture.
pugi::xml_node addHeatMap(pugi::xml_node parent, const HeatMap& heatMap, const Map& map,
                          const PlaytestBatch& batch) {
    const Drawing drawing = heatMap.draw(map.terrain, batch);
    pugi::xml_node section = parent.append_child("section");
    addText(section, "h2", heatMap.title);
    addText(section, "p", heatMap.help);
    pugi::xml_node figure = section.append_child("figure");
    pugi::xml_node image = figure.append_child("img");
    image.append_attribute("alt") = std::string(heatMap.help).c_str();
    image.append_attribute("src") =
        dataUri(pngOf(map, drawing, std::clamp(960 / map.geometry().worldSize().width, 1, 16))).c_str();
    const pugi::xml_node legend = section.append_child("p");
    for (const auto& [colour, meaning] : drawing.legend) {
        addText(legend, "span", meaning).append_attribute("style") =
            fmt::format("border-color: #{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue).c_str();
    }
    return figure;
}

constexpr std::string_view kStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; background: #1f232a; color: #e2e6ec; max-width: 960px; margin: 2em auto; padding: 0 1em; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
td, th { padding: 2px 14px; text-align: right; border-bottom: 1px solid #363c46; }
td:first-child { text-align: left; padding-left: 0; }
a { color: #6fb4ff; }
figure { position: relative; width: fit-content; margin: 0; }
img { display: block; max-width: 100%; image-rendering: pixelated; }
i { position: absolute; scroll-margin: 40vh; }
i:target { outline: 3px solid #fff; box-shadow: 0 0 0 6px #000; }
span { border-left: 1.1em solid; padding: 0 1.2em 0 0.4em; }
)";

} // namespace

std::string batchHtml(const Map& map, const PlaytestBatch& batch, std::string_view mapName,
                      std::string_view baselineName) {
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
    addText(body, "p",
            lengthOf(batch) + ", with the tanks patrolling between cells chosen at random. " +
                settlingNote(map, batch));
    if (const std::vector<Judgement> judgements = judgePlayedTargets(map, batch); !judgements.empty()) {
        addText(body, "h2", "Targets");
        const pugi::xml_node list = body.append_child("ul");
        for (const Judgement& judgement : judgements) {
            addText(list, "li", judgementLines({&judgement, 1}));
        }
    }
    if (batch.baseline) {
        addText(body, "h2", fmt::format("Changes from {}", baselineName));
        addTable(body, changesTable(map, batch));
        addText(body, "p", kChangesNote);
    }
    addText(body, "h2", "Measures");
    addTable(body, measuresTable(map, batch));
    for (const auto& [scope, heading] :
         {std::pair(Scope::Starts, "Tanks"), std::pair(Scope::Districts, "Districts")}) {
        if (const TextTable table = subjectsTable(map, batch, scope); !table.empty()) {
            addText(body, "h2", heading);
            addTable(body, table);
        }
    }

    std::vector<CellRect> places;
    for (const Screen screen : map.geometry().screens()) {
        places.push_back(map.geometry().cellsOf(screen));
    }
    addText(body, "h2", "Places");
    pugi::xml_node facts = body.append_child("ul");
    for (const PlaceFact& fact : placeFacts(map, batch)) {
        addLink(facts.append_child("li"), fact.text, places.emplace_back(fact.place));
    }
    for (const HeatMap& heatMap : heatMapsFor(batch)) {
        const pugi::xml_node figure = addHeatMap(body, heatMap, map, batch);
        if (&heatMap == heatMapsFor(batch).data()) {
            addLinkTargets(figure, map.geometry().worldSize(), places);
        }
    }
    addText(body, "h2", "Screens");
    addTable(body, screensTable(map, batch), places);

    std::ostringstream text;
    page.save(text, " ", pugi::format_default | pugi::format_no_declaration);
    return text.str();
}

} // namespace mapkiln
