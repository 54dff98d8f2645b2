#include "formats/game/generator_script.h"

#include "formats/io/text_lines.h"

#include <fmt/core.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// The shell's empty command. A bare comment would be a syntax error as the only command of an `if`.
constexpr std::string_view kTurnedOff = ": # Mapkiln bakes this table in place of: ";

/// A line together with the lines that continue its last command.
struct ScriptLine {
    TextRange range;
    SourceLocation location;
    /// Without any comment or surrounding space.
    std::string_view code;
    std::string_view whole;
};

bool continuesCommand(std::string_view line) {
    const std::string_view before = TextSpan{line, {}}.trimmed(" \t\\").text;
    return line.ends_with('\\') && !before.starts_with('#') && !before.ends_with("&&") &&
           !before.ends_with(';');
}

std::vector<ScriptLine> linesOfScript(const SourceFile& script) {
    std::vector<ScriptLine> lines;
    LineReader reader(script.text());
    const auto offsetOf = [&](const char* character) {
        return static_cast<std::size_t>(character - script.bytes.data());
    };
    while (const std::optional<TextSpan> first = reader.next()) {
        std::string_view last = first->text;
        for (std::optional<TextSpan> next; continuesCommand(last) && (next = reader.next());) {
            last = next->text;
        }
        const TextSpan whole =
            TextSpan{{first->text.data(), last.data() + last.size()}, first->location}.trimmed();
        if (!whole.text.empty()) {
            const std::size_t comment =
                whole.text.starts_with('#') ? 0 : std::min(whole.text.find(" #"), whole.text.find("\t#"));
            lines.push_back({{offsetOf(whole.text.data()), offsetOf(whole.text.data()) + whole.text.size()},
                             whole.location,
                             whole.from(0, comment).trimmed().text,
                             whole.text});
        }
    }
    return lines;
}

std::string withoutQuotesOrSpace(std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](char character) {
        return std::string_view(" \t\"'").find(character) != std::string_view::npos;
    });
    return bare;
}

std::size_t findRedirection(std::string_view bare, const std::string& table) {
    return std::min(bare.find('>' + table), bare.find(">./" + table));
}

bool runsBake(const ScriptLine& line) {
    const std::string bare = lowerCase(withoutQuotesOrSpace(line.code));
    return bare.find("mapkilnbake") != std::string::npos || bare.find("mapkilnship") != std::string::npos;
}

Replacement turnedOff(const ScriptLine& line) {
    std::string text(kTurnedOff);
    for (const char character : line.whole) {
        text += character == '\n' ? std::string("\n# ") : std::string(1, character);
    }
    return {line.range, text};
}

} // namespace

TextChange withoutGenerators(const SourceFile& script, std::span<const std::string> tables) {
    const std::vector<ScriptLine> lines = linesOfScript(script);
    TextChange change{script, {}};
    for (const std::string& table : tables) {
        bool isFound = std::ranges::any_of(lines, runsBake);
        for (const ScriptLine& line : lines) {
            isFound =
                isFound || findRedirection(withoutQuotesOrSpace(line.whole), table) != std::string::npos;
            const std::string code = withoutQuotesOrSpace(line.code);
            const std::size_t redirection = findRedirection(code, table);
            if (redirection == std::string::npos) {
                continue;
            }
            if (!code.ends_with(table) || code.find(">src/") < redirection) {
                throw FileError(
                    script.path, line.location,
                    fmt::format("this line writes {} but does more besides, so it cannot be turned off; "
                                "give that command a line of its own",
                                table));
            }
            change.replacements.push_back(turnedOff(line));
        }
        if (!isFound) {
            throw FileError(
                script.path,
                fmt::format("cannot find the line that ends '> {}', which must be turned off; "
                            "if the build no longer writes that file, leave the line as a comment",
                            table));
        }
    }
    std::ranges::sort(change.replacements, {},
                      [](const Replacement& replacement) { return replacement.range.begin; });
    return change;
}

std::optional<SourceLocation> findBakeCommand(const SourceFile& script) {
    const std::vector<ScriptLine> lines = linesOfScript(script);
    const auto found = std::ranges::find_if(lines, runsBake);
    return found == lines.end() ? std::nullopt : std::optional(found->location);
}

} // namespace mapkiln
