#pragma once

#include "bake/base/colours.h"
#include "formats/reports/text_table.h"

#include <variant>

namespace mapkiln {

/// A report as plain text and pictures. It holds no markup, so a name from a map cannot become any.
struct ReportPage {
    struct Heading {
        int depth = 1;
        std::string text;
    };
    struct Paragraph {
        std::string text;
    };
    struct List {
        struct Item {
            /// A word or two in bold, before the text. It may be empty.
            std::string label;
            std::string text;
        };
        std::vector<Item> items;
    };
    struct Table {
        TextTable rows;
    };
    /// Pictures side by side.
    struct Pictures {
        struct Item {
            std::string caption;
            /// The name of its file, beside the Markdown. It needs no escaping.
            std::string file;
            std::string png;
        };
        std::vector<Item> items;
    };
    struct Legend {
        struct Item {
            Colour colour;
            /// How a page without colours tells the mark, such as "orange frame".
            std::string look;
            std::string meaning;
        };
        std::vector<Item> items;
    };
    using Block = std::variant<Heading, Paragraph, List, Table, Pictures, Legend>;

    std::string title;
    std::vector<Block> blocks = {};
};

/// GitHub's Markdown, which names the pictures' files.
std::string markdownOf(const ReportPage& page);
/// One file that holds its pictures and style, and has no script.
std::string htmlOf(const ReportPage& page);

} // namespace mapkiln
