#pragma once

#include "cli/command.h"
#include "formats/reports/annotations.h"

namespace mapkiln {

enum class FindingFormat { Text, Github, Sarif };

/// `--format NAME`, which `check` and `review` share.
Parameter findingFormatParameter(std::string& name);
/// An empty name is `Text`. Throws a `UsageError` for an unknown one.
FindingFormat parseFindingFormat(const std::string& name);

/// For a format other than `Text`. The summary goes where it does not spoil the format.
void printAnnotations(std::span<const Annotation> annotations, const std::string& summary,
                      FindingFormat format, const Console& console);

/// The models that would not bake. Prints the notes on the art.
std::vector<Finding> artFindings(const Map& map, const std::filesystem::path& file,
                                 const std::filesystem::path& gameArt, const Console& console);

} // namespace mapkiln
