#include "formats/import/tiled/name_pattern.h"

#include "formats/io/limits.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace mapkiln {

namespace {

std::string pcreMessage(int error) {
    std::array<char, 256> text{};
    pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR*>(text.data()), text.size());
    return text.data();
}

} // namespace

struct NamePattern::Engine {
    template <typename Part>
    using Owned = std::unique_ptr<Part, void (*)(Part*)>;

    Owned<pcre2_code> code{nullptr, pcre2_code_free};
    Owned<pcre2_match_context> limits{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Owned<pcre2_match_data> spans{pcre2_match_data_create(3, nullptr), pcre2_match_data_free};
};

NamePattern::NamePattern(const std::string& expression, std::filesystem::path file, SourceLocation location)
    : engine_(std::make_unique<Engine>()), file_(std::move(file)), location_(location) {
    kPatternLengthLimit.check(expression.size(), file_, location_);
    int error = 0;
    std::size_t offset = 0;
    engine_->code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression.data()), expression.size(), 0,
                                      &error, &offset, nullptr));
    if (!engine_->code) {
        throw FileError(file_, location_, "this is not a regular expression: " + pcreMessage(error));
    }
    pcre2_set_match_limit(engine_->limits.get(), static_cast<std::uint32_t>(kPatternStepLimit.max));
}

NamePattern::~NamePattern() = default;

std::optional<NamePattern::Match> NamePattern::find(const std::string& name) {
    const int set = pcre2_match(engine_->code.get(), reinterpret_cast<PCRE2_SPTR>(name.data()), name.size(),
                                0, 0, engine_->spans.get(), engine_->limits.get());
    if (set == PCRE2_ERROR_NOMATCH) {
        return std::nullopt;
    }
    if (set == PCRE2_ERROR_MATCHLIMIT) {
        kPatternStepLimit.refuse(file_, location_);
    }
    if (set < 0) {
        throw FileError(file_, location_, "this pattern cannot be matched: " + pcreMessage(set));
    }
    const std::size_t* ends = pcre2_get_ovector_pointer(engine_->spans.get());
    // A count of 0 means that there were more captures than we made room for.
    const auto capture = [&](int number) {
        const std::size_t start = set == 0 || number < set ? ends[2 * number] : PCRE2_UNSET;
        return start == PCRE2_UNSET ? std::string_view()
                                    : std::string_view(name).substr(start, ends[2 * number + 1] - start);
    };
    return Match{{capture(1), capture(2)}, std::string_view(name).substr(ends[1])};
}

} // namespace mapkiln
