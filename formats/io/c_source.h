#pragma once

#include "formats/io/files.h"
#include "formats/io/text_lines.h"

#include <cstdint>
#include <map>

namespace mapkiln {

/// An array with an initialiser, found in C or C++ source.
struct CArray {
    std::string_view name;
    SourceLocation location;
    /// The array's values, grouped by their innermost braces. A flat initialiser is one row.
    std::vector<std::vector<TextSpan>> rows;
};

/// What can be read from a source file without compiling it. It points into the file's bytes.
struct CSource {
    std::vector<CArray> arrays;
    /// From each `NAME == 12`, as in a static assertion.
    std::map<std::string_view, std::uint64_t> asserted;
    /// From each `#define NAME VALUE`, without any brackets around the value.
    std::map<std::string_view, TextSpan> defined;
};

/// Skips comments, strings, `#if 0` blocks and all other code.
CSource scanCSource(const SourceFile& file);

/// Decimal, hex, octal or binary, with any suffix and separators. Throws on anything else.
std::uint64_t cLiteralValue(const TextSpan& literal, const SourceFile& file);

} // namespace mapkiln
