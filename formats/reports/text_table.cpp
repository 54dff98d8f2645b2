#include "formats/reports/text_table.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

std::string alignedText(const TextTable& table, bool lastIsText) {
    std::vector<std::size_t> widths(table.front().size());
    for (const std::vector<std::string>& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    std::string text;
    for (const std::vector<std::string>& row : table) {
        text += fmt::format("{:{}}", row.front(), widths.front());
        for (std::size_t column = 1; column < row.size(); ++column) {
            const bool isText = lastIsText && column + 1 == row.size();
            text += isText ? "   " + row[column] : fmt::format("{:>{}}", row[column], widths[column] + 3);
        }
        text += '\n';
    }
    return text;
}

} // namespace mapkiln
