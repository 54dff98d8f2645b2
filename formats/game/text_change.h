#pragma once

#include "formats/game/c_code.h"
#include "formats/io/files.h"

namespace mapkiln {

struct Replacement {
    TextRange range;
    std::string text;
};

/// Changes to a text file. They are in order, and no two touch the same line.
struct TextChange {
    SourceFile file;
    std::vector<Replacement> replacements;

    std::string result() const;
    /// A unified diff, which `patch -p1` applies. `name` is the file's path in it.
    std::string diff(const std::string& name) const;
};

} // namespace mapkiln
