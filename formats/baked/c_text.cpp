#include "formats/baked/c_text.h"

#include "formats/io/text_lines.h"

namespace mapkiln {

CWriter::CWriter(const BakeRequest& request)
    : name_(request.prefix.empty() ? "map" : request.prefix), filePrefix_(request.filePrefix()) {}

std::string CWriter::expanded(std::string_view text) const {
    std::string whole;
    for (const char character : text) {
        switch (character) {
        case '$': whole += upperCase(name_); break;
        case '@': whole += lowerCase(name_); break;
        case '^': whole += filePrefix_; break;
        default: whole += character;
        }
    }
    return whole;
}

BakedFile CWriter::header(std::string_view stem, std::string_view body, std::string_view includes) const {
    return bareHeader(stem, body,
                      fmt::format(R"(#include <stdint.h>
{}
#ifdef __cplusplus
#define MAPKILN_STATIC_ASSERT static_assert
#elif defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L
#define MAPKILN_STATIC_ASSERT _Static_assert
#elif defined __CC65__ /* which has no && in constant expressions */
#define MAPKILN_STATIC_ASSERT(holds, claim) extern char mapkiln_static_assert[1]
#else
#define MAPKILN_STATIC_ASSERT(holds, claim) extern char mapkiln_static_assert[(holds) ? 1 : -1]
#endif

)",
                                  includes));
}

BakedFile CWriter::bareHeader(std::string_view stem, std::string_view body, std::string_view preamble) const {
    return {fmt::format("{}{}.h", filePrefix_, stem),
            expanded(fmt::format(R"({0}#ifndef $_{1}_h_included
#define $_{1}_h_included

{3}#ifdef __cplusplus
extern "C" {{
#endif

{2}
#ifdef __cplusplus
}}
#endif

#endif
)",
                                 kBakedBanner, stem, body, preamble))};
}

BakedFile CWriter::source(std::string_view stem, std::string_view body) const {
    return {fmt::format("{}{}.c", filePrefix_, stem),
            expanded(fmt::format("{}#include \"^{}.h\"\n\n{}", kBakedBanner, stem, body))};
}

std::string CWriter::geometryMacros(const Geometry& geometry) {
    return fmt::format(R"(/* Screens are numbered in reading order, and so are the cells of a screen. */
#define $_SCREENS_X {}
#define $_SCREENS_Y {}
#define $_SCREEN_W {}
#define $_SCREEN_H {}
#define $_WRAPS {:d}
#define $_SCREENS ($_SCREENS_X * $_SCREENS_Y)
#define $_SCREEN_CELLS ($_SCREEN_W * $_SCREEN_H)
)",
                       geometry.screenCount.width, geometry.screenCount.height, geometry.screenSize.width,
                       geometry.screenSize.height, geometry.wraps);
}

std::string withConditionsSettled(std::string_view code, const std::map<std::string_view, bool>& conditions) {
    constexpr std::string_view kIf = "#if ";
    std::string settled;
    bool isKept = true;
    LineReader lines(code);
    while (const std::optional<TextSpan> line = lines.next()) {
        if (line->text.starts_with(kIf)) {
            isKept = conditions.at(line->text.substr(kIf.size()));
        } else if (line->text == "#else") {
            isKept = !isKept;
        } else if (line->text == "#endif") {
            isKept = true;
        } else if (isKept) {
            settled.append(line->text).push_back('\n');
        }
    }
    return settled;
}

void requireFitsC(std::string_view table, std::size_t entries) {
    if (entries > kMaxCTableEntries) {
        throw BakeRefused(fmt::format("{} has {} entries, and as C source the limit is {}; --emit bin writes "
                                      "larger tables, and --emit router needs no such table",
                                      table, entries, kMaxCTableEntries));
    }
}

} // namespace mapkiln
