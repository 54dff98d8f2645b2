#include "formats/io/csv_table.h"

#include "formats/io/text_lines.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// Adds a line's characters to the row. Returns whether the line ends inside quotes.
bool addCsvLine(std::string_view line, char separator, bool isQuoted, std::vector<std::string>& fields) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (isQuoted && line.substr(at).starts_with("\"\"")) {
            fields.back() += line[++at];
        } else if (line[at] == '"' && (isQuoted || TextSpan{fields.back(), {}}.trimmed().text.empty())) {
            isQuoted = !isQuoted;
        } else if (line[at] == separator && !isQuoted) {
            fields.emplace_back();
        } else {
            fields.back() += line[at];
        }
    }
    return isQuoted;
}

} // namespace

std::vector<CsvRow> readCsvRows(const SourceFile& file, const Limit& rows) {
    const std::string_view text = file.text();
    const char separator = std::ranges::max(std::array{',', ';', '\t'}, {},
                                            [&](char mark) { return std::ranges::count(text, mark); });
    std::vector<CsvRow> all;
    std::size_t fieldCount = 0;
    LineReader lines(text);
    for (std::optional<TextSpan> line = lines.next(); line; line = lines.next()) {
        if (line->text.starts_with('#')) {
            continue;
        }
        CsvRow row{line->location.line, {""}};
        for (bool isQuoted = false;; row.fields.back() += '\n') {
            kLineLimit.check(line->text.size(), file.path, line->location);
            kTableFieldLimit.check(fieldCount + row.fields.size(), file.path, line->location);
            if (isQuoted = addCsvLine(line->text, separator, isQuoted, row.fields); !isQuoted) {
                break;
            }
            if (line = lines.next(); !line) {
                throw FileError(file.path, {row.line, 0}, "a quotation in this row is never closed");
            }
        }
        for (std::string& field : row.fields) {
            field = std::string(TextSpan{field, {}}.trimmed().text);
        }
        if (!std::ranges::all_of(row.fields, &std::string::empty)) {
            rows.check(all.size() + 1, file.path, {row.line, 0});
            fieldCount += row.fields.size();
            all.push_back(std::move(row));
        }
    }
    return all;
}

} // namespace mapkiln
