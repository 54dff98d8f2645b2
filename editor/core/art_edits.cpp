#include "editor/core/art_edits.h"

#include "bake/art/road_sides.h"
#include "bake/base/wording.h"
#include "formats/io/relative_path.h"
#include "formats/models/art.h"

namespace mapkiln {

namespace {

ArtBinding* otherHalfFrom(const std::string& file, ArtSettings& art, const MeshSlot& slot) {
    const MeshSlot* partner = slot.partner();
    const auto found = partner != nullptr ? art.bindings.find(partner->name) : art.bindings.end();
    return found != art.bindings.end() && found->second.file == file ? &found->second : nullptr;
}

} // namespace

ArtSettings withModel(ArtSettings art, const MeshSlot& slot, const std::filesystem::path& file,
                      const std::filesystem::path& mapFolder) {
    ArtBinding binding{rebased(toUtf8(file), {}, mapFolder)};
    if (const ArtBinding* other = otherHalfFrom(binding.file, art, slot)) {
        binding.turn = other->turn;
        binding.scale = other->scale;
        binding.keepsColours = other->keepsColours;
    }
    if (slot.role == MeshRole::Road) {
        const Art alone = loadArt({"", {{slot.name, binding}}}, mapFolder);
        const std::optional<Sides> sides =
            apparentRoadSides(*slot.meshIn(alone.library), kBuiltInRoadSides[slot.number]);
        binding.sides = sides == kBuiltInRoadSides[slot.number] ? std::nullopt : sides;
    }
    art.bindings[slot.name] = binding;
    return art;
}

ArtSettings withBinding(ArtSettings art, const MeshSlot& slot, ArtBinding binding) {
    ArtBinding& old = art.bindings.at(slot.name);
    if (slot.role == MeshRole::Road) {
        Sides sides = binding.sides.value_or(kBuiltInRoadSides[slot.number]);
        for (int turns = floorMod(floorDiv(binding.turn + 45, 90) - floorDiv(old.turn + 45, 90), 4);
             turns > 0; --turns) {
            sides = sides.turned();
        }
        binding.sides = sides == kBuiltInRoadSides[slot.number] ? std::nullopt : std::optional(sides);
    }
    if (ArtBinding* other = otherHalfFrom(binding.file, art, slot)) {
        other->turn += binding.turn - old.turn;
        other->turn %= 360;
        other->scale = binding.scale != old.scale ? binding.scale : other->scale;
        other->keepsColours =
            binding.keepsColours != old.keepsColours ? binding.keepsColours : other->keepsColours;
    }
    old = std::move(binding);
    return art;
}

Style styleOfKit(std::span<const std::filesystem::path> files, const std::filesystem::path& mapFolder,
                 const Progress& progress) {
    // In subcells: an eighth of the model's width.
    constexpr int kHighestFloor = 32;
    std::vector<StyleMesh> meshes;
    for (const std::filesystem::path& file : files) {
        meshes.push_back({"", {rebased(toUtf8(file), {}, mapFolder)}});
    }
    const TownTable asFloor =
        loadArt({"", {}, {{1, {"", {}, {meshes}}}}}, mapFolder, ArtScope::BodiesAndTown, progress)
            .library.town;
    const std::string folder = toUtf8(std::filesystem::absolute(files.front()).parent_path().filename());
    Style style{folder.empty() ? "Kit" : capitalised(folder)};
    for (const StyleMesh& mesh : meshes) {
        const std::optional<TownMeshId> id = asFloor.find(PaintMeshKey::of(mesh, false));
        style.surface(!id || 2 * asFloor[*id].halfHeight > kHighestFloor).meshes.push_back(mesh);
    }
    style.trees = style.floor.meshes.empty() ? kGameTreePercent : 0;
    return style;
}

} // namespace mapkiln
