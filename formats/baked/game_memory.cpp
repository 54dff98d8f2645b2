#include "formats/baked/game_memory.h"

#include "formats/baked/paint_source.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

/// What the stock game's two mesh tables take. They are replaced, so that memory is free too.
constexpr std::size_t kStockTableBytes =
    (34'494 + 234) * sizeof(Vertex) + 348 * sizeof(TexturedVertex) + 16 * 28;
/// For the paint's code, and the linker's padding.
constexpr std::size_t kReservedBytes = 4096;

std::vector<TownMeshId> bakedTownMeshes(const TownPaint& paint, const TownTable& town) {
    std::vector<TownMeshId> baked;
    const std::vector<PaintMeshKey> used = paint.usedMeshes();
    const std::size_t own = town.meshes.size() - town.paintMeshes.size();
    for (std::size_t index = 0; index < town.meshes.size(); ++index) {
        if (index < own || std::ranges::count(used, town.paintMeshes[index - own]) > 0) {
            baked.push_back(TownMeshId{static_cast<int>(index)});
        }
    }
    return baked;
}

} // namespace

std::size_t bytesInGame(const TownMesh& mesh) {
    constexpr std::size_t kOffsetsCountsAndHeights = 6 * sizeof(std::uint32_t) + 2 * sizeof(std::int16_t);
    return (mesh.full.size() + mesh.block.size()) * sizeof(Vertex) +
           mesh.imposter.size() * sizeof(TexturedVertex) + kOffsetsCountsAndHeights;
}

std::optional<std::string> whyTooManyMeshes(const TownPaint& paint, const TownTable& town) {
    const auto count = std::ssize(bakedTownMeshes(paint, town));
    if (count <= kMaxTownMeshes) {
        return std::nullopt;
    }
    return fmt::format(
        "with its paint the town has {} meshes, and its table holds at most {}; paint with fewer styles",
        count, kMaxTownMeshes);
}

std::optional<std::string> whyTooLargeForGame(const Map& map, const TownPaint& paint,
                                              const MeshLibrary& library) {
    if (std::optional<std::string> cause = whyTooManyMeshes(paint, library.town);
        cause || !map.profile.spareMemory) {
        return cause;
    }
    std::size_t bytes = paintTableBytes(paint, map.geometry().worldSize());
    for (const Mesh& mesh : library.bodies.meshes) {
        bytes += mesh.size() * sizeof(Vertex);
    }
    for (const TownMeshId mesh : bakedTownMeshes(paint, library.town)) {
        bytes += bytesInGame(library.town[mesh]);
    }
    const std::size_t room = kStockTableBytes + *map.profile.spareMemory - kReservedBytes;
    if (bytes <= room) {
        return std::nullopt;
    }
    return fmt::format("the meshes and paint take {} bytes, and the game has room for {}, so it would not "
                       "link; use fewer models, or lower their budgets",
                       bytes, room);
}

std::vector<Finding> memoryFindings(const Map& map, const TownPaint& paint, const MeshLibrary& library) {
    if (const std::optional<std::string> cause = whyTooLargeForGame(map, paint, library)) {
        return {{FindingCode::Art, Severity::Error, fmt::format("The art is too large: {}.", *cause), {}}};
    }
    return {};
}

} // namespace mapkiln
