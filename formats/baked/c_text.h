#pragma once

#include "formats/baked/emitter.h"

#include <fmt/format.h>

#include <span>

namespace mapkiln {

/// Makes the files of baked C. In the text it is given, `$` stands for the prefix in capitals, `@` for it
/// in lower case, and `^` for what the names of files begin with.
class CWriter {
public:
    explicit CWriter(const BakeRequest& request);

    /// With an include guard, `<stdint.h>`, a static assertion for both languages, and C linkage.
    BakedFile header(std::string_view stem, std::string_view body, std::string_view includes = {}) const;
    /// It includes the header of the same stem.
    BakedFile source(std::string_view stem, std::string_view body) const;

    /// The macros for a world's shape, which several headers need and any of which may be included together.
    static std::string geometryMacros(const Geometry& geometry);

private:
    std::string expanded(std::string_view text) const;

    std::string name_;
    std::string filePrefix_;
};

inline constexpr std::string_view kBakedBanner =
    "/* Baked by Mapkiln. Edit the map and bake again; changes made here are lost. */\n";

/// GCC needs about a hundred bytes for each.
inline constexpr std::size_t kMostCTableEntries = std::size_t{1} << 23U;

/// Throws a `BakeRefused` that points to `bin`.
void requireFitsC(std::string_view table, std::size_t entries);

/// The inside of an initialiser. C has no empty arrays, so none gives a single 0.
template <typename Numbers>
std::string cNumbers(const Numbers& numbers, std::size_t toLine) {
    std::string text;
    std::size_t count = 0;
    for (const auto number : numbers) {
        text.append(count % toLine == 0 ? "    " : "").append(fmt::format_int(+number).c_str()).append(",");
        text.append(++count % toLine == 0 || count == std::size(numbers) ? "\n" : "");
    }
    return text.empty() ? "    0\n" : text;
}

} // namespace mapkiln
