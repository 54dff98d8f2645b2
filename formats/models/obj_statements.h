#pragma once

#include "formats/io/files.h"
#include "formats/io/text_lines.h"

#include <functional>

namespace mapkiln {

/// One statement of an OBJ or MTL file, with its continued lines joined and its comment removed.
struct ObjStatement {
    const std::filesystem::path& file;
    SourceLocation location;
    std::string_view keyword;
    /// All that follows the keyword, for names that have spaces in them.
    std::string_view rest;
    std::vector<std::string_view> words;

    /// Throws unless that word is a finite number.
    double number(std::size_t word) const;
    [[noreturn]] void fail(const std::string& cause) const { throw FileError(file, location, cause); }
};

void forEachStatement(const SourceFile& file, const std::function<void(const ObjStatement&)>& visit);

/// A file's name as a statement gives it, which may be quoted and have Windows' backslashes.
std::filesystem::path pathInStatement(std::string_view name);

} // namespace mapkiln
