#include "formats/models/obj_statements.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace mapkiln {

namespace {

constexpr std::string_view kObjSpaces = " \t";

/// A comment begins at a # that begins a word. Material names such as "Material #25" keep theirs.
std::string_view withoutComment(std::string_view text, std::string_view keyword) {
    const bool isName = keyword == "newmtl" || keyword == "usemtl" || keyword == "o" || keyword == "g";
    for (std::size_t at = 0; (at = text.find('#', at)) != std::string_view::npos; ++at) {
        const bool beginsWord = at == 0 || kObjSpaces.find(text[at - 1]) != std::string_view::npos;
        if (beginsWord && !(isName && at + 1 < text.size() && text[at + 1] != ' ')) {
            return TextSpan{text.substr(0, at), {}}.trimmed().text;
        }
    }
    return text;
}

} // namespace

double ObjStatement::number(std::size_t word) const {
    if (word >= words.size()) {
        fail(fmt::format("this '{}' has too few numbers", keyword));
    }
    const std::optional<double> value =
        numberIn<double>(words[word].substr(words[word].starts_with('+') ? 1 : 0));
    if (!value || !std::isfinite(*value)) {
        fail(fmt::format("'{}' is not a finite number", words[word].substr(0, 30)));
    }
    return *value;
}

void forEachStatement(const SourceFile& file, const std::function<void(const ObjStatement&)>& visit) {
    LineReader lines(file.text());
    ObjStatement statement{file.path, {}, {}, {}, {}};
    std::string joined;
    for (int count = 0; const std::optional<TextSpan> line = lines.next();) {
        joined = line->trimmed().text;
        if (joined.empty() || joined.front() == '#') {
            continue;
        }
        while (joined.ends_with('\\') && std::ssize(joined) <= kLineLimit.max) {
            joined.back() = ' ';
            joined += lines.next().value_or(TextSpan{}).trimmed().text;
        }
        kLineLimit.check(joined.size(), file.path, line->location);
        kObjLineLimit.check(++count, file.path, line->location);
        const TextSpan whole{joined, {}};
        statement.location = line->location;
        statement.keyword = whole.text.substr(0, joined.find_first_of(kObjSpaces));
        statement.rest =
            withoutComment(whole.from(statement.keyword.size()).trimmed().text, statement.keyword);
        statement.words.clear();
        for (TextSpan rest{statement.rest, {}}; !rest.text.empty();
             rest = rest.from(statement.words.back().size()).trimmed()) {
            statement.words.push_back(rest.text.substr(0, rest.text.find_first_of(kObjSpaces)));
        }
        visit(statement);
    }
}

std::filesystem::path pathInStatement(std::string_view name) {
    std::string path(TextSpan{name, {}}.trimmed("\"").text);
    std::replace(path.begin(), path.end(), '\\', '/');
    return pathFromUtf8(path).lexically_normal();
}

} // namespace mapkiln
