#include "tests/support/manual.h"

#include "tests/support/support.h"

#include <cctype>

namespace mapkiln {

namespace {

/// The options in each heading: the text from a `mark`, which ends in a dash, to the next `end`.
Words optionsInHeadings(const std::string& text, const std::string& mark, const std::string& end) {
    Words options;
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
        options.merge(wordsAfter("--", "-" + partOf(text.substr(at), mark, end)));
    }
    return options;
}

} // namespace

std::string manualPage(const std::string& path) {
    return readFile(sourcePath(path)).bytes;
}

std::string partOf(const std::string& text, const std::string& start, const std::string& end) {
    REQUIRE_THAT(text, Contains(start));
    const std::size_t first = text.find(start) + start.size();
    return text.substr(first, text.find(end, first) - first);
}

Words wordsAfter(std::string_view mark, std::string_view text) {
    Words words;
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
        std::string word;
        for (const char character : text.substr(at + mark.size())) {
            if (std::isalnum(static_cast<unsigned char>(character)) == 0 &&
                (character != '-' || word.empty())) {
                break;
            }
            word += character;
        }
        words.insert(word);
    }
    words.erase("");
    return words;
}

std::string withoutRoffEscapes(std::string page) {
    for (std::size_t at = page.find("\\-"); at != std::string::npos; at = page.find("\\-", at)) {
        page.erase(at, 1);
    }
    return page;
}

Words optionsInHelp(const std::string& help) {
    return optionsInHeadings(help, "\n  -", "  ");
}

Words optionsInManPage(const std::string& page) {
    return optionsInHeadings(page, "\n.TP\n\\fB-", "\\fR");
}

} // namespace mapkiln
