#include "formats/io/printable.h"
#include "formats/review/report_page.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

bool isAsciiAlphanumeric(char character) {
    return static_cast<unsigned char>(character) < 0x80 && std::isalnum(character) != 0;
}

/// Whether the character would be markup where it stands.
bool needsBackslash(std::string_view text, std::size_t at) {
    const std::string_view before = text.substr(0, at);
    switch (text[at]) {
    case '_':
        return at == 0 || at + 1 == text.size() || !isAsciiAlphanumeric(text[at - 1]) ||
               !isAsciiAlphanumeric(text[at + 1]);
    case '-':
    case '+':
    case '=': return at == 0;
    case '.':
    case ')':
        return before.ends_with("www") ||
               (at > 0 && before.find_first_not_of("0123456789") == std::string_view::npos);
    default: return std::string_view("\\`*[]<>|~&$#").find(text[at]) != std::string_view::npos;
    }
}

std::string markdownText(std::string_view raw) {
    std::string text = printable(raw);
    text.erase(0, text.find_first_not_of(' '));
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        escaped.append(needsBackslash(text, at) ? "\\" : "") += text[at];
        // GitHub finds @mentions, #issues, :emoji: and addresses after the backslashes are gone. An unseen
        // word joiner stops those.
        if (std::string_view("@#:").find(text[at]) != std::string_view::npos && at + 1 < text.size() &&
            text[at + 1] != ' ') {
            escaped += "\xE2\x81\xA0";
        }
    }
    return escaped;
}

std::string markdownRow(const std::vector<std::string>& cells) {
    return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

std::string markdownRule(std::size_t columns) {
    return markdownRow(std::vector<std::string>(columns, "---"));
}

struct MarkdownWriter {
    std::string operator()(const ReportPage::Heading& heading) const {
        return std::string(heading.depth, '#') + ' ' + markdownText(heading.text) + '\n';
    }

    std::string operator()(const ReportPage::Paragraph& paragraph) const {
        return markdownText(paragraph.text) + '\n';
    }

    std::string operator()(const ReportPage::List& list) const {
        std::string lines;
        for (const auto& [label, text] : list.items) {
            lines += fmt::format("- {}{}\n", label.empty() ? "" : "**" + markdownText(label) + "** ",
                                 markdownText(text));
        }
        return lines;
    }

    std::string operator()(const ReportPage::Table& table) const {
        std::string lines;
        for (std::vector<std::string> row : table.rows) {
            std::ranges::transform(row, row.begin(), markdownText);
            lines += markdownRow(row) + (lines.empty() ? markdownRule(row.size()) : "");
        }
        return lines;
    }

    std::string operator()(const ReportPage::Pictures& pictures) const {
        std::vector<std::string> captions;
        std::vector<std::string> images;
        for (const ReportPage::Pictures::Item& picture : pictures.items) {
            captions.push_back(markdownText(picture.caption));
            images.push_back(fmt::format("![{}]({})", captions.back(), picture.file));
        }
        return markdownRow(captions) + markdownRule(captions.size()) + markdownRow(images);
    }

    std::string operator()(const ReportPage::Legend& legend) const {
        std::vector<std::string> entries;
        entries.reserve(legend.items.size());
        for (const ReportPage::Legend::Item& item : legend.items) {
            entries.push_back(markdownText(item.look + ": " + item.meaning));
        }
        return fmt::format("In the pictures, {}.\n", fmt::join(entries, "; "));
    }
};

} // namespace

std::string markdownOf(const ReportPage& page) {
    std::string text = MarkdownWriter()(ReportPage::Heading{1, page.title});
    for (const ReportPage::Block& block : page.blocks) {
        text += '\n' + std::visit(MarkdownWriter(), block);
    }
    return text;
}

} // namespace mapkiln
