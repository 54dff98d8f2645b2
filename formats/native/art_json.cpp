#include "formats/native/art_json.h"

#include "bake/art/mesh_slots.h"
#include "bake/base/wording.h"
#include "formats/io/json_writer.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

constexpr std::string_view kGameArtKey = "game_art";

Sides readRoadSides(const JsonValue& list, const MeshSlot& slot) {
    if (slot.role != MeshRole::Road) {
        list.fail("only a road tile has sides");
    }
    const Sides sides = readSides(list);
    if (roadKindOf(sides) != static_cast<RoadKind>(slot.number)) {
        list.fail(fmt::format("the sides of {} must be a rotation of: {}", slot.name,
                              toString(kBuiltInRoadSides[slot.number])));
    }
    return sides;
}

ArtBinding readBinding(const JsonValue& value, const MeshSlot& slot) {
    if (!value.isObject()) {
        return {value.string()};
    }
    value.allowOnly({"file", "nodes", "turn", "scale", "budget", "sides", "own_colours"});
    ArtBinding binding = readModelKeys(value);
    if (const std::optional<JsonValue> sides = value.find("sides")) {
        binding.sides = readRoadSides(*sides, slot);
    }
    binding.keepsColours = value.find("own_colours") && value["own_colours"].boolean();
    return binding;
}

std::string writeBinding(const ArtBinding& binding) {
    if (binding.isPlainPath()) {
        return jsonQuoted(binding.file);
    }
    std::vector<JsonMember> members = membersOfModel(binding);
    if (binding.sides) {
        members.emplace_back("sides", writeSides(*binding.sides));
    }
    if (binding.keepsColours) {
        members.emplace_back("own_colours", "true");
    }
    return jsonLine(members);
}

} // namespace

Sides readSides(const JsonValue& list) {
    Sides sides;
    for (const JsonValue& item : list.items()) {
        const std::optional<Compass> side = compassNamed(item.string());
        if (!side) {
            item.fail(fmt::format("a side is north, east, south or west, not {}", item.dump()));
        }
        sides.add(*side);
    }
    return sides;
}

std::string writeSides(Sides sides) {
    std::vector<std::string_view> names;
    for (const Compass side : kCompassOrder) {
        if (sides.has(side)) {
            names.push_back(toString(side));
        }
    }
    return jsonLineOf(names, jsonQuoted);
}

ArtBinding readModelKeys(const JsonValue& object) {
    ArtBinding binding{object["file"].string()};
    if (const std::optional<JsonValue> nodes = object.find("nodes")) {
        for (const JsonValue& node : nodes->isString() ? std::vector{*nodes} : nodes->items()) {
            binding.nodes.push_back(node.string());
        }
    }
    if (const std::optional<JsonValue> turn = object.find("turn")) {
        binding.turn = turn->integer(-360, 360);
    }
    if (const std::optional<JsonValue> scale = object.find("scale")) {
        binding.scale = scale->real();
        if (binding.scale < ArtBinding::kMinScale || binding.scale > ArtBinding::kMaxScale) {
            scale->fail(fmt::format(R"("scale" must be from {} to {})", ArtBinding::kMinScale,
                                    ArtBinding::kMaxScale));
        }
    }
    if (const std::optional<JsonValue> budget = object.find("budget")) {
        binding.budget = budget->integer(ArtBinding::kMinBudget, ArtBinding::kMaxBudget);
    }
    return binding;
}

std::vector<JsonMember> membersOfModel(const ArtBinding& binding) {
    std::vector<JsonMember> members{{"file", jsonQuoted(binding.file)}};
    if (!binding.nodes.empty()) {
        members.emplace_back("nodes", jsonLineOf(binding.nodes, jsonQuoted));
    }
    if (binding.turn != 0) {
        members.emplace_back("turn", std::to_string(binding.turn));
    }
    if (binding.scale != 1) {
        members.emplace_back("scale", fmt::format("{}", binding.scale));
    }
    if (binding.budget) {
        members.emplace_back("budget", std::to_string(*binding.budget));
    }
    return members;
}

ArtSettings readArtSettings(const JsonValue& object, int version) {
    ArtSettings art;
    for (const JsonValue& member : object.members()) {
        if (member.key() == kGameArtKey) {
            art.gameFolder = member.string();
        } else if (const MeshSlot* slot = findNamed(meshSlots(), member.key())) {
            ArtBinding& binding = art.bindings[slot->name] = readBinding(member, *slot);
            binding.keepsColours = slot->isTinted() && (binding.keepsColours || version < 3);
        } else {
            member.fail(fmt::format("unknown mesh {}; the meshes are {}", jsonQuoted(member.key()),
                                    namesOf(meshSlots(kBuiltInBuildingCount))));
        }
    }
    return art;
}

std::string writeArtSettings(const ArtSettings& art) {
    std::vector<JsonMember> members;
    if (!art.gameFolder.empty()) {
        members.emplace_back(kGameArtKey, jsonQuoted(art.gameFolder));
    }
    for (const auto& [mesh, binding] : art.bindings) {
        members.emplace_back(mesh, writeBinding(binding));
    }
    return jsonObject(members);
}

} // namespace mapkiln
