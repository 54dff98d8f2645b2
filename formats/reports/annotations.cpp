#include "formats/reports/annotations.h"

#include "bake/checks/causes.h"
#include "formats/io/file_tree.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/io/printable.h"
#include "formats/io/relative_path.h"
#include "formats/reports/finding_reports.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// Outside any working tree, the path stays as it was given.
std::filesystem::path pathInRepository(const std::filesystem::path& file) {
    const std::filesystem::path real = realPath(file);
    for (std::filesystem::path folder = real; folder.has_relative_path();) {
        folder = folder.parent_path();
        if (fileTree().kindOf(folder / ".git") != FileKind::Absent) {
            return real.lexically_relative(folder);
        }
    }
    return file.lexically_normal();
}

template <typename IsSpecial>
std::string percentEncoded(std::string_view text, const IsSpecial& isSpecial) {
    std::string encoded;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        encoded += byte == '%' || isSpecial(byte) ? fmt::format("%{:02X}", byte) : std::string(1, character);
    }
    return encoded;
}

std::string uriOf(const std::filesystem::path& path) {
    const std::string encoded = percentEncoded(toUtf8(path), [&](unsigned char byte) {
        return byte >= 0x80 ||
               (std::isalnum(byte) == 0 && (byte != ':' || path.is_relative()) &&
                std::string_view("/-._~").find(static_cast<char>(byte)) == std::string_view::npos);
    });
    return path.is_relative() ? encoded : (encoded.starts_with('/') ? "file://" : "file:///") + encoded;
}

/// In a SARIF message, square brackets make a link and braces a placeholder.
std::string sarifText(const std::string& message) {
    std::string text;
    for (const char character : printable(message)) {
        if (character == '[' || character == ']' || character == '\\') {
            text += '\\';
        }
        text.append(character == '{' || character == '}' ? 2 : 1, character);
    }
    return text;
}

std::string sarifResult(const Annotation& annotation) {
    const SourceLocation at = annotation.place.location;
    // GitHub shows no result that lacks a line.
    std::vector<JsonMember> region{{"startLine", std::to_string(std::max(at.line, 1))}};
    if (at.column > 0) {
        region.emplace_back("startColumn", std::to_string(at.column));
    }
    const std::string location =
        jsonLine({{"artifactLocation",
                   jsonLine({{"uri", jsonQuoted(uriOf(pathInRepository(annotation.place.file)))}})},
                  {"region", jsonLine(region)}});
    return jsonLine({{"ruleId", jsonQuoted(annotation.code)},
                     {"level", jsonQuoted(annotation.severity ? toString(*annotation.severity) : "note")},
                     {"message", jsonLine({{"text", jsonQuoted(sarifText(annotation.message))}})},
                     {"locations", '[' + jsonLine({{"physicalLocation", location}}) + ']'}});
}

} // namespace

std::vector<Annotation> annotationsOf(const Baker& baked, std::span<const Finding> findings,
                                      const std::filesystem::path& file, const SourceInfo& source) {
    std::vector<Annotation> annotations;
    for (const Cause& cause : causesOf(findings, baked.map(), baked.reach())) {
        if (const Finding& finding = cause.headline(findings); !finding.accepted) {
            annotations.push_back({sourcePlaceOf(finding, baked.map(), file, source), finding.severity,
                                   toString(finding.code), finding.message});
        }
    }
    return annotations;
}

std::string githubCommands(std::span<const Annotation> annotations) {
    std::string lines;
    for (const auto& [place, severity, code, message] : annotations) {
        const std::string file = percentEncoded(toUtf8(pathInRepository(place.file)), [](unsigned char byte) {
            return byte == ':' || byte == ',' || byte < ' ';
        });
        lines +=
            fmt::format("::{} file={},line={}{},title=mapkiln {}::{}\n",
                        severity ? toString(*severity) : "notice", file, std::max(place.location.line, 1),
                        place.location.column > 0 ? fmt::format(",col={}", place.location.column) : "", code,
                        percentEncoded(printable(message), [](unsigned char /*byte*/) { return false; }));
    }
    return lines;
}

std::string sarifLog(std::span<const Annotation> annotations, std::string_view programVersion) {
    std::set<std::string_view> codes;
    for (const Annotation& annotation : annotations) {
        codes.insert(annotation.code);
    }
    const std::string driver = jsonObject({{"name", jsonQuoted("Mapkiln")},
                                           {"version", jsonQuoted(programVersion)},
                                           {"rules", jsonListOf(codes, [](std::string_view code) {
                                                return jsonLine({{"id", jsonQuoted(code)}});
                                            })}});
    const std::string run = jsonObject(
        {{"tool", jsonObject({{"driver", driver}})}, {"results", jsonListOf(annotations, sarifResult)}});
    return jsonObject({{"version", jsonQuoted("2.1.0")}, {"runs", jsonList({run})}}) + '\n';
}

} // namespace mapkiln
