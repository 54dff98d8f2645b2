#pragma once

#include "formats/io/files.h"

#include <vector>

namespace mapkiln {

struct CsvRow {
    int line = 0;
    /// Without the spaces round them.
    std::vector<std::string> fields = {};
};

/// Reads RFC 4180 CSV whose separator is a comma, a semicolon or a tab, whichever the file has most of. Rows
/// that are empty or begin with # are left out.
std::vector<CsvRow> readCsvRows(const SourceFile& file, const Limit& rows);

} // namespace mapkiln
