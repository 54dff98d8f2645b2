#pragma once

#include "formats/models/model_file.h"

namespace mapkiln {

/// The part of a model that a binding takes, with z up.
struct ChosenNodes {
    Model model;
    /// The named node that is largest, and its origin, if that lies within the part as seen from above.
    std::string largest;
    std::optional<Vector> origin;
};

/// The names that can be chosen, each once: those of nodes with triangles in or under them.
std::vector<std::string> nodeNamesOf(const ModelNodes& nodes);

/// Takes the named nodes, or else all, with those under them. It leaves out what lies under a node that
/// `others` names, so that a hull does not take its turret. Throws a `FileError` for a name that is not
/// there.
ChosenNodes chooseNodes(const ModelNodes& nodes, std::span<const std::string> names,
                        std::span<const std::string> others, const std::filesystem::path& file);

} // namespace mapkiln
