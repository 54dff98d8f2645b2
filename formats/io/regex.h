#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace mapkiln {

/// A regular expression. It uses PCRE2, as Tiled does. Unlike std::regex, that can limit backtracking. Copies
/// are cheap, and threads may share one.
class Regex {
public:
    /// The expression is not valid, or cannot be matched.
    class Error : public std::runtime_error {
    public:
        using std::runtime_error::runtime_error;
    };
    /// A match needs more steps than `kPatternStepLimit`.
    class TooSlow : public Error {
    public:
        using Error::Error;
    };
    enum class LetterCase { Counts, Ignored };

    explicit Regex(std::string_view expression, LetterCase letterCase = LetterCase::Counts);

    std::size_t captureCount() const;
    /// The first match, and then each capture group, as parts of `text`. An unmatched group is empty.
    std::optional<std::vector<std::string_view>> find(std::string_view text) const;

private:
    struct Engine;

    std::shared_ptr<const Engine> engine_;
};

} // namespace mapkiln
