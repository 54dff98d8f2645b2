#include "formats/io/base64.h"
#include "formats/io/printable.h"
#include "formats/review/report_page.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace mapkiln {

namespace {

constexpr const char* kReviewStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; background: #1f232a; color: #e2e6ec; max-width: 1320px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
h2 { margin-top: 1.6em; border-bottom: 1px solid #4a525f; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin: 1em 0; }
td, th { padding: 2px 24px 2px 0; text-align: left; vertical-align: top; border-bottom: 1px solid #363c46; }
div { display: flex; align-items: flex-start; margin: 1em 0; }
figure { margin: 0 12px 0 0; min-width: 0; }
figcaption { color: #a9b2bf; }
img { display: block; max-width: 100%; image-rendering: pixelated; }
b { color: #f0e442; margin-right: 0.2em; }
span { border-left: 1.1em solid; padding: 0 1.2em 0 0.4em; display: inline-block; }
)";

pugi::xml_node addElement(pugi::xml_node parent, const char* tag, std::string_view text) {
    const pugi::xml_node element = parent.append_child(tag);
    element.text() = printable(text).c_str();
    return element;
}

struct HtmlWriter {
    pugi::xml_node body;

    void operator()(const ReportPage::Heading& heading) const {
        addElement(body, fmt::format("h{}", heading.depth).c_str(), heading.text);
    }

    void operator()(const ReportPage::Paragraph& paragraph) const { addElement(body, "p", paragraph.text); }

    void operator()(const ReportPage::List& list) {
        pugi::xml_node items = body.append_child("ul");
        for (const auto& [label, text] : list.items) {
            pugi::xml_node item = items.append_child("li");
            if (!label.empty()) {
                addElement(item, "b", label);
            }
            item.append_child(pugi::node_pcdata).set_value((' ' + printable(text)).c_str());
        }
    }

    void operator()(const ReportPage::Table& table) {
        pugi::xml_node rows = body.append_child("table");
        for (const std::vector<std::string>& cells : table.rows) {
            const pugi::xml_node row = rows.append_child("tr");
            for (const std::string& cell : cells) {
                addElement(row, &cells == table.rows.data() ? "th" : "td", cell);
            }
        }
    }

    void operator()(const ReportPage::Pictures& pictures) {
        pugi::xml_node row = body.append_child("div");
        for (const ReportPage::Pictures::Item& picture : pictures.items) {
            pugi::xml_node figure = row.append_child("figure");
            addElement(figure, "figcaption", picture.caption);
            pugi::xml_node image = figure.append_child("img");
            image.append_attribute("alt") = printable(picture.caption).c_str();
            image.append_attribute("src") = ("data:image/png;base64," + encodeBase64(picture.png)).c_str();
        }
    }

    void operator()(const ReportPage::Legend& legend) {
        const pugi::xml_node line = body.append_child("p");
        for (const auto& [colour, look, meaning] : legend.items) {
            addElement(line, "span", meaning).append_attribute("style") =
                fmt::format("border-color: #{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue)
                    .c_str();
        }
    }
};

} // namespace

std::string htmlOf(const ReportPage& page) {
    pugi::xml_document document;
    document.append_child(pugi::node_doctype).set_value("html");
    pugi::xml_node html = document.append_child("html");
    html.append_attribute("lang") = "en";
    pugi::xml_node head = html.append_child("head");
    head.append_child("meta").append_attribute("charset") = "utf-8";
    addElement(head, "title", page.title);
    head.append_child("style").text() = kReviewStyle;
    HtmlWriter writer{html.append_child("body")};
    writer(ReportPage::Heading{1, page.title});
    for (const ReportPage::Block& block : page.blocks) {
        std::visit(writer, block);
    }
    std::ostringstream text;
    document.save(text, " ", pugi::format_default | pugi::format_no_declaration);
    return text.str();
}

} // namespace mapkiln
