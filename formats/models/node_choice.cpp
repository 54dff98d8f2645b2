#include "formats/models/node_choice.h"

#include "bake/art/fit.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

/// The game's y runs south, so seen from above it is what a model calls z.
Vector withZUp(Vector point) {
    return {point.x, point.z, point.y};
}

bool isAmong(std::span<const std::string> names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool hasName(const ModelNode& node, const auto& matches) {
    return matches(node.name) || std::ranges::any_of(node.groups, matches);
}

void requireNames(const ModelNodes& nodes, std::span<const std::string> names,
                  const std::filesystem::path& file) {
    const std::vector<std::string> known = nodeNamesOf(nodes);
    for (const std::string& name : names) {
        if (!isAmong(known, name)) {
            constexpr std::size_t kMaxListed = 30;
            throw FileError(
                file,
                known.empty()
                    ? fmt::format("there is no node '{}', as none here has a name", name)
                    : fmt::format("there is no node '{}' with triangles; the nodes are {}{}", name,
                                  fmt::join(std::span(known).first(std::min(known.size(), kMaxListed)), ", "),
                                  known.size() > kMaxListed ? " and more" : ""));
        }
    }
}

} // namespace

std::vector<std::string> nodeNamesOf(const ModelNodes& nodes) {
    std::vector<bool> hasTriangles(nodes.size());
    for (std::size_t node = nodes.size(); node-- > 0;) {
        hasTriangles[node] = hasTriangles[node] || !nodes[node].model.empty();
        if (hasTriangles[node] && nodes[node].parent) {
            hasTriangles[*nodes[node].parent] = true;
        }
    }
    std::vector<std::string> names;
    std::set<std::string_view> seen{""};
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const auto add = [&](const std::string& name) {
            if (hasTriangles[node] && seen.insert(name).second) {
                names.push_back(name);
            }
        };
        add(nodes[node].name);
        std::ranges::for_each(nodes[node].groups, add);
    }
    return names;
}

ChosenNodes chooseNodes(const ModelNodes& nodes, std::span<const std::string> names,
                        std::span<const std::string> others, const std::filesystem::path& file) {
    requireNames(nodes, names, file);
    ChosenNodes chosen;
    std::vector<bool> isTaken;
    double mostVolume = -1;
    for (const ModelNode& node : nodes) {
        const bool isInherited = node.parent ? isTaken[*node.parent] : names.empty();
        const bool isNamed = hasName(node, [&](const std::string& name) { return isAmong(names, name); });
        const bool isLeftToOthers = !isAmong(names, node.name) && hasName(node, [&](const std::string& name) {
            return isAmong(others, name) && !isAmong(names, name);
        });
        isTaken.push_back((isNamed || isInherited) && !isLeftToOthers);
        for (const Triangle& triangle :
             isTaken.back() ? std::span(node.model) : std::span<const Triangle>{}) {
            // Swapping two axes reverses the winding, so two corners are swapped too.
            const auto [a, b, c] = triangle.corners;
            chosen.model.push_back({{withZUp(a), withZUp(c), withZUp(b)}, triangle.colour});
        }
        if (const Vector size = boundsOf(node.model).size();
            isNamed && !isLeftToOthers && size.x * size.y * size.z > mostVolume) {
            mostVolume = size.x * size.y * size.z;
            chosen.largest = node.name;
            chosen.origin = withZUp(node.origin);
        }
    }
    const auto [low, high] = boundsOf(chosen.model);
    if (const std::optional<Vector> at = chosen.origin;
        at && !(at->x > low.x && at->x < high.x && at->y > low.y && at->y < high.y)) {
        chosen.origin.reset();
    }
    return chosen;
}

} // namespace mapkiln
