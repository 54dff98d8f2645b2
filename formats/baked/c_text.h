#pragma once

#include "formats/baked/emitter.h"
#include "formats/io/baked_banner.h"

#include <fmt/format.h>

#include <map>
#include <span>

namespace mapkiln {

/// Generates baked C files. In its templates, `$` expands to the prefix in upper case, `@` to the prefix in
/// lower case, and `^` to the file name prefix.
class CWriter {
public:
    explicit CWriter(const BakeRequest& request);

    /// With an include guard, `<stdint.h>`, a static assertion for both languages, and C linkage.
    BakedFile header(std::string_view stem, std::string_view body, std::string_view includes = {}) const;
    /// With only an include guard and C linkage, after the preamble.
    BakedFile bareHeader(std::string_view stem, std::string_view body, std::string_view preamble = {}) const;
    /// A source file that includes the header of the same stem.
    BakedFile source(std::string_view stem, std::string_view body) const;

    /// What symbols begin with.
    const std::string& prefix() const { return name_; }

    /// The geometry macros. Several headers repeat them identically, so that they can be included together.
    static std::string geometryMacros(const Geometry& geometry);

private:
    std::string expanded(std::string_view text) const;

    std::string name_;
    std::string filePrefix_;
};

/// Settles each `#if NAME` of a template, with its `#else` and `#endif`, as unifdef does. They may not nest.
std::string withConditionsSettled(std::string_view code, const std::map<std::string_view, bool>& conditions);

/// With a prefix no longer than this, all baked names differ within their first 63 characters.
inline constexpr std::size_t kMaxPortablePrefix = 32;

/// GCC needs about 100 bytes of memory for each entry.
inline constexpr std::size_t kMaxCTableEntries = std::size_t{1} << 23U;

/// If the table is too large for C source, throws a `BakeRefused` that suggests `--emit bin`.
void requireFitsC(std::string_view table, std::size_t entries);

/// The body of an array initialiser. C has no empty arrays, so an empty list becomes a single 0.
template <typename Numbers>
std::string cNumbers(const Numbers& numbers, std::size_t perLine) {
    std::string text;
    std::size_t count = 0;
    for (const auto number : numbers) {
        if (count % perLine == 0) {
            text += "    ";
        }
        const fmt::format_int digits(+number);
        text.append(digits.data(), digits.size()).push_back(',');
        if (++count % perLine == 0 || count == std::size(numbers)) {
            text.push_back('\n');
        }
    }
    return text.empty() ? "    0\n" : text;
}

} // namespace mapkiln
