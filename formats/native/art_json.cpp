#include "formats/native/art_json.h"

#include "bake/art/mesh_slots.h"
#include "bake/base/wording.h"
#include "formats/io/json_writer.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

constexpr std::string_view kGameArtKey = "game_art";

Sides readSides(const JsonValue& list, const MeshSlot& slot) {
    if (slot.role != MeshRole::Road) {
        list.fail("only a road tile has sides");
    }
    Sides sides;
    for (const JsonValue& item : list.items()) {
        const std::optional<Compass> side = compassNamed(item.string());
        if (!side) {
            item.fail(fmt::format("a side is north, east, south or west, not {}", item.dump()));
        }
        sides.add(*side);
    }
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
    value.allowOnly({"file", "nodes", "turn", "scale", "budget", "sides"});
    ArtBinding binding{value["file"].string()};
    if (const std::optional<JsonValue> nodes = value.find("nodes")) {
        for (const JsonValue& node : nodes->isString() ? std::vector{*nodes} : nodes->items()) {
            binding.nodes.push_back(node.string());
        }
    }
    if (const std::optional<JsonValue> turn = value.find("turn")) {
        binding.turn = turn->integer(-360, 360);
    }
    if (const std::optional<JsonValue> scale = value.find("scale")) {
        binding.scale = scale->real();
        if (binding.scale < ArtBinding::kMinScale || binding.scale > ArtBinding::kMaxScale) {
            scale->fail(fmt::format(R"("scale" must be from {} to {})", ArtBinding::kMinScale,
                                    ArtBinding::kMaxScale));
        }
    }
    if (const std::optional<JsonValue> budget = value.find("budget")) {
        binding.budget = budget->integer(ArtBinding::kMinBudget, ArtBinding::kMaxBudget);
    }
    if (const std::optional<JsonValue> sides = value.find("sides")) {
        binding.sides = readSides(*sides, slot);
    }
    return binding;
}

std::string jsonNames(const std::vector<std::string>& names) {
    std::vector<std::string> quoted;
    std::transform(names.begin(), names.end(), std::back_inserter(quoted), jsonQuoted);
    return fmt::format("[{}]", fmt::join(quoted, ", "));
}

std::string writeBinding(const ArtBinding& binding) {
    if (binding.isPlainPath()) {
        return jsonQuoted(binding.file);
    }
    std::vector<JsonMember> members{{"file", jsonQuoted(binding.file)}};
    if (!binding.nodes.empty()) {
        members.emplace_back("nodes", jsonNames(binding.nodes));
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
    if (binding.sides) {
        std::vector<std::string> names;
        for (const Compass side : kCompassOrder) {
            if (binding.sides->has(side)) {
                names.emplace_back(toString(side));
            }
        }
        members.emplace_back("sides", jsonNames(names));
    }
    return jsonLine(members);
}

} // namespace

ArtSettings readArtSettings(const JsonValue& object) {
    ArtSettings art;
    for (const JsonValue& member : object.members()) {
        if (member.key() == kGameArtKey) {
            art.gameFolder = member.string();
        } else if (const MeshSlot* slot = findNamed(meshSlots(), member.key())) {
            art.bindings[slot->name] = readBinding(member, *slot);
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
