#pragma once

#include "bake/baker/baker.h"
#include "formats/import/levels/import.h"

namespace mapkiln {

/// A message that another tool shows at a line of a file.
struct Annotation {
    FilePlace place;
    /// Nothing for a remark that is no finding.
    std::optional<Severity> severity;
    std::string_view code;
    std::string message;
};

/// One for each cause that is not accepted. `file` is the map that was opened.
std::vector<Annotation> annotationsOf(const Baker& baked, std::span<const Finding> findings,
                                      const std::filesystem::path& file, const SourceInfo& source);

// Both give each file's path from the top of its git working tree, which is how a code host knows the file.

/// The workflow commands of GitHub Actions, one to a line.
std::string githubCommands(std::span<const Annotation> annotations);
/// A log in SARIF 2.1.0.
std::string sarifLog(std::span<const Annotation> annotations, std::string_view programVersion);

} // namespace mapkiln
