#include "formats/game/text_change.h"

#include <fmt/core.h>

#include <algorithm>

namespace mapkiln {

namespace {

struct DiffLine {
    /// A space, - or +.
    char mark;
    /// With its line end, if it has one.
    std::string text;
};

void addDiffLines(char mark, std::string_view text, std::vector<DiffLine>& lines) {
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        lines.push_back({mark, std::string(text.substr(0, length))});
        text.remove_prefix(length);
    }
}

std::vector<DiffLine> diffLinesOf(const TextChange& change) {
    const std::string& text = change.file.bytes;
    std::vector<DiffLine> lines;
    std::size_t done = 0;
    for (const auto& [range, inserted] : change.replacements) {
        const std::size_t begin = range.begin == 0 ? 0 : text.rfind('\n', range.begin - 1) + 1;
        const bool addsWholeLines = range.end == begin && inserted.ends_with('\n');
        const std::size_t end =
            addsWholeLines ? begin : std::min(text.find('\n', range.end), text.size() - 1) + 1;
        addDiffLines(' ', text.substr(done, begin - done), lines);
        addDiffLines('-', text.substr(begin, end - begin), lines);
        addDiffLines(
            '+', text.substr(begin, range.begin - begin) + inserted + text.substr(range.end, end - range.end),
            lines);
        done = end;
    }
    addDiffLines(' ', text.substr(done), lines);
    return lines;
}

} // namespace

std::string TextChange::result() const {
    std::string text = file.bytes;
    std::for_each(replacements.rbegin(), replacements.rend(), [&](const Replacement& replacement) {
        text.replace(replacement.range.begin, replacement.range.end - replacement.range.begin,
                     replacement.text);
    });
    return text;
}

std::string TextChange::diff(const std::string& name) const {
    const std::vector<DiffLine> lines = diffLinesOf(*this);
    const auto isShown = [&](std::size_t index) {
        constexpr std::size_t kContext = 3;
        return std::any_of(&lines[index - std::min(index, kContext)],
                           lines.data() + std::min(index + kContext + 1, lines.size()),
                           [](const DiffLine& line) { return line.mark != ' '; });
    };
    const auto countWithout = [&](char mark, std::size_t begin, std::size_t end) {
        return std::count_if(lines.data() + begin, lines.data() + end,
                             [&](const DiffLine& line) { return line.mark != mark; });
    };
    std::string text = fmt::format("--- a/{0}\n+++ b/{0}\n", name);
    for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = ++end) {
        std::string hunk;
        for (; end < lines.size() && isShown(end); ++end) {
            hunk += lines[end].mark + lines[end].text +
                    (lines[end].text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
        }
        if (!hunk.empty()) {
            text += fmt::format("@@ -{},{} +{},{} @@\n{}", countWithout('+', 0, begin) + 1,
                                countWithout('+', begin, end), countWithout('-', 0, begin) + 1,
                                countWithout('-', begin, end), hunk);
        }
    }
    return text;
}

} // namespace mapkiln
