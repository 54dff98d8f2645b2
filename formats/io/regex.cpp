#include "formats/io/regex.h"

#include "formats/io/limits.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <string>

namespace mapkiln {

namespace {

template <typename Part>
using PcrePointer = std::unique_ptr<Part, void (*)(Part*)>;

std::string pcreMessage(int error) {
    std::array<char, 256> text{};
    pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR*>(text.data()), text.size());
    return text.data();
}

/// PCRE2 refuses a null pointer, which an empty view may hold.
PCRE2_SPTR pcreText(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

} // namespace

struct Regex::Engine {
    PcrePointer<pcre2_code> code{nullptr, pcre2_code_free};
    PcrePointer<pcre2_match_context> limits{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    std::uint32_t captureCount = 0;
};

Regex::Regex(std::string_view expression, LetterCase letterCase) {
    auto engine = std::make_shared<Engine>();
    int error = 0;
    std::size_t offset = 0;
    engine->code.reset(pcre2_compile(pcreText(expression), expression.size(),
                                     letterCase == LetterCase::Ignored ? PCRE2_CASELESS : 0, &error, &offset,
                                     nullptr));
    if (!engine->code) {
        throw Error(pcreMessage(error));
    }
    pcre2_set_match_limit(engine->limits.get(), static_cast<std::uint32_t>(kPatternStepLimit.max));
    pcre2_pattern_info(engine->code.get(), PCRE2_INFO_CAPTURECOUNT, &engine->captureCount);
    engine_ = std::move(engine);
}

std::size_t Regex::captureCount() const {
    return engine_->captureCount;
}

std::optional<std::vector<std::string_view>> Regex::find(std::string_view text) const {
    const PcrePointer<pcre2_match_data> spans(pcre2_match_data_create(engine_->captureCount + 1, nullptr),
                                              pcre2_match_data_free);
    const int set = pcre2_match(engine_->code.get(), pcreText(text), text.size(), 0, 0, spans.get(),
                                engine_->limits.get());
    if (set == PCRE2_ERROR_NOMATCH) {
        return std::nullopt;
    }
    if (set == PCRE2_ERROR_MATCHLIMIT) {
        throw TooSlow(pcreMessage(set));
    }
    if (set < 0) {
        throw Error(pcreMessage(set));
    }
    const std::size_t* ends = pcre2_get_ovector_pointer(spans.get());
    std::vector<std::string_view> groups(engine_->captureCount + 1);
    for (std::size_t group = 0; group < static_cast<std::size_t>(set); ++group) {
        if (const std::size_t start = ends[2 * group]; start != PCRE2_UNSET) {
            groups[group] = text.substr(start, ends[2 * group + 1] - start);
        }
    }
    return groups;
}

} // namespace mapkiln
