#pragma once

#include "formats/io/file_error.h"

#include <array>
#include <memory>
#include <optional>

namespace mapkiln {

/// A regular expression for file names. It uses PCRE2, as Tiled does. Unlike std::regex, that can limit
/// backtracking.
class NamePattern {
public:
    /// It points into the name.
    struct Match {
        /// The first two capture groups. An unmatched group is empty.
        std::array<std::string_view, 2> captures;
        std::string_view after;
    };

    /// Errors name the file and location that the expression came from.
    NamePattern(const std::string& expression, std::filesystem::path file, SourceLocation location);
    ~NamePattern();

    std::optional<Match> find(const std::string& name);

private:
    struct Engine;

    std::unique_ptr<Engine> engine_;
    std::filesystem::path file_;
    SourceLocation location_;
};

} // namespace mapkiln
