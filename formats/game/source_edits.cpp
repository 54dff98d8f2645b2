#include "formats/game/source_edits.h"

#include <fmt/core.h>

#include <algorithm>

namespace mapkiln {

namespace {

constexpr std::string_view kPlacementsHeader = "apply_placements.h";

struct FunctionDefinition {
    /// Between the parentheses.
    TextRange parameters;
    /// Between the braces.
    TextRange body;
};

class SourceEditor {
public:
    explicit SourceEditor(const SourceFile& source) : change_{source, {}}, code_(source.bytes) {}

    const CCode& code() const { return code_; }

    [[noreturn]] void fail(std::optional<std::size_t> offset, const std::string& cause) const {
        throw FileError(change_.file.path, offset ? locationOf(text(), *offset) : SourceLocation{}, cause);
    }

    /// Adds the include after the last unconditional one that precedes any code.
    void include(std::string_view header) {
        const std::size_t firstBrace = code_.text().find('{');
        std::size_t place = 0;
        for (const TextRange& directive : code_.findAll({"#", "include"})) {
            const std::size_t end = std::min(code_.text().find('\n', directive.end), text().size() - 1) + 1;
            const std::size_t name = code_.skipSpace(directive.end) + 1;
            if (text().substr(std::min(name, text().size())).starts_with(header)) {
                return;
            }
            place = end <= firstBrace && !isConditional(directive.begin) ? end : place;
        }
        if (place == 0) {
            fail({}, fmt::format("cannot find the #include lines at the top, after which {} goes", header));
        }
        replace({place, place}, fmt::format("#include \"{}\"{}", header, lineEnd()));
    }

    FunctionDefinition function(std::string_view name) const {
        std::vector<FunctionDefinition> found;
        for (const TextRange& call : code_.findAll({name, "("})) {
            const std::size_t parenthesis = code_.closingBracket(call.end - 1).value_or(text().size() - 1);
            const std::size_t brace = code_.skipSpace(parenthesis + 1);
            if (const auto end = code_.text()[brace] == '{' ? code_.closingBracket(brace) : std::nullopt) {
                found.push_back({{call.end, parenthesis}, {brace + 1, *end}});
            }
        }
        if (found.size() != 1) {
            fail({}, fmt::format(found.empty() ? fmt::runtime("cannot find the definition of {}")
                                               : fmt::runtime("{} is defined more than once"),
                                 name));
        }
        return found.front();
    }

    std::string firstParameterOf(const FunctionDefinition& function) const {
        const std::string& code = code_.text();
        const std::size_t end =
            code.find_last_not_of(
                " \t\r\n", std::min(code.find(',', function.parameters.begin), function.parameters.end) - 1) +
            1;
        std::size_t begin = end;
        while (isIdentifierCharacter(code[begin - 1])) {
            --begin;
        }
        return code.substr(begin, end - begin);
    }

    /// Makes the statement the last of the function's, indented as its first is.
    void endWith(const FunctionDefinition& function, const std::string& statement) {
        const auto [begin, end] = function.body;
        for (const TextRange& early : code_.findAll({"return"})) {
            if (early.begin > begin && early.begin < end) {
                fail(early.begin,
                     fmt::format("this return would skip '{}', which must end the function", statement));
            }
        }
        if (text()[end - 1] != '\n') {
            fail(end, fmt::format("'{}' goes before this brace, which must begin a line", statement));
        }
        const std::size_t firstLine = text().rfind('\n', code_.skipSpace(begin)) + 1;
        const std::string_view indent =
            text().substr(firstLine, text().find_first_not_of(" \t", firstLine) - firstLine);
        replace({end, end}, fmt::format("{}{}{}", indent.empty() ? "  " : indent, statement, lineEnd()));
    }

    /// The one call of a function, from its name to its closing parenthesis.
    TextRange onlyCallOf(std::string_view name) const {
        std::vector<TextRange> calls;
        for (const TextRange& use : code_.findAll({name, "("})) {
            const std::string_view before = std::string_view(code_.text()).substr(0, use.begin);
            const std::optional<std::size_t> end = code_.closingBracket(use.end - 1);
            // A definition or a declaration is outside every brace.
            if (end && std::ranges::count(before, '{') > std::ranges::count(before, '}')) {
                calls.push_back({use.begin, *end + 1});
            }
        }
        if (calls.empty()) {
            fail({}, fmt::format("cannot find the call of {}", name));
        }
        if (calls.size() > 1) {
            fail(calls[1].begin,
                 fmt::format("this is a second call of {}, so it is not clear which one to change", name));
        }
        return calls.front();
    }

    void replace(TextRange range, std::string replacement) {
        change_.replacements.push_back({range, std::move(replacement)});
    }
    TextChange finish() && {
        std::ranges::stable_sort(change_.replacements, {}, [](const auto& one) { return one.range.begin; });
        return std::move(change_);
    }

private:
    std::string_view text() const { return change_.file.bytes; }
    std::string_view lineEnd() const { return text().find("\r\n") == std::string_view::npos ? "\n" : "\r\n"; }

    bool isConditional(std::size_t offset) const {
        const auto countBefore = [&](std::string_view directive) {
            return std::ranges::count_if(code_.findAll({"#", directive}),
                                         [&](const TextRange& found) { return found.begin < offset; });
        };
        return countBefore("if") + countBefore("ifdef") + countBefore("ifndef") > countBefore("endif");
    }

    TextChange change_;
    CCode code_;
};

} // namespace

TextChange withPlacementsApplied(const SourceFile& source) {
    SourceEditor editor(source);
    editor.include(kPlacementsHeader);
    if (editor.code().findAll({"map_apply_placements", "("}).empty()) {
        const FunctionDefinition init = editor.function("sim_init");
        editor.endWith(init, fmt::format("map_apply_placements({});", editor.firstParameterOf(init)));
    }
    return std::move(editor).finish();
}

TextChange withSwarmAtFirstStart(const SourceFile& source) {
    SourceEditor editor(source);
    editor.include(kPlacementsHeader);
    if (editor.code().findAll({"MAP_SWARM_X"}).empty()) {
        const std::vector<TextRange> cells = editor.code().findAll({"wc_pack", "(", "1", ",", "7", ")"});
        if (cells.empty()) {
            editor.fail({}, "cannot find wc_pack(1, 7), the cell that the swarm is scattered from");
        }
        if (cells.size() > 1) {
            editor.fail(cells[1].begin,
                        "this is a second wc_pack(1, 7), so it is not clear which one scatters the swarm");
        }
        editor.replace(cells.front(), "wc_pack(MAP_SWARM_X, MAP_SWARM_Y)");
    }
    return std::move(editor).finish();
}

TextChange withPaintDrawn(const SourceFile& source) {
    SourceEditor editor(source);
    editor.include("paint.h");
    if (editor.code().findAll({"map_paint_cell", "("}).empty()) {
        editor.endWith(editor.function("classify"),
                       "map_paint_cell(x, y, cell_is_wall(grid, x, y), mesh, rot_idx, rgba);");
    }
    if (editor.code().findAll({"map_paint_tree", "("}).empty()) {
        const TextRange call = editor.onlyCallOf("corner_has_tree");
        if (std::ranges::count(editor.code().findAll({",", "cx", ",", "cy", ")"}), call.end,
                               &TextRange::end) == 0) {
            editor.fail(call.begin, "this call should end with the corner, as 'cx, cy'");
        }
        editor.replace(call, fmt::format("map_paint_tree(cx, cy, {})",
                                         source.bytes.substr(call.begin, call.end - call.begin)));
    }
    return std::move(editor).finish();
}

} // namespace mapkiln
