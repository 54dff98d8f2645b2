#include "formats/native/placement_json.h"

#include "bake/base/wording.h"
#include "formats/native/entity_json.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

Cell readCell(const JsonValue& value, const Geometry& geometry) {
    const std::vector<JsonValue> pair = value.items(2);
    const Cell cell{pair[0].integer(), pair[1].integer()};
    if (const std::optional<std::string> refusal = geometry.whyOutside(cell)) {
        value.fail(*refusal);
    }
    return cell;
}

void readStarts(const JsonValue& list, Map& map) {
    const bool hasSeveral = map.profile.player == Player::Walker && list.items(kStartLimit).size() > 1;
    for (int number = 0;
         const JsonValue& entry : hasSeveral ? list.items() : list.items(map.starts().size())) {
        const std::string facing = readFieldText(entry["facing"], kFacingField, EntityType::Start);
        map.entities[startId(number++)] = {
            EntityType::Start, {readCell(entry["cell"], map.geometry())}, parseField(kFacingField, facing)};
    }
}

void readNests(const JsonValue& list, Map& map) {
    std::vector<Cell> nests;
    for (const JsonValue& entry : list.items(map.nests().size())) {
        const Cell cell = readCell(entry, map.geometry());
        if (std::find(nests.begin(), nests.end(), cell) != nests.end()) {
            entry.fail(
                fmt::format("there is a nest at {} already, and two never share a cell", toString(cell)));
        }
        nests.push_back(cell);
    }
    assignNests(map.entities, nests);
}

void readTunables(const JsonValue& object, Map& map) {
    for (const JsonValue& member : object.members()) {
        const Tunable* tunable = findNamed(kTunables, member.key());
        if (tunable == nullptr) {
            member.fail(fmt::format("unknown tunable {}; the tunables are {}", jsonQuoted(member.key()),
                                    namesOf(kTunables)));
        }
        map.settings.tunables.*tunable->field = member.integer(tunable->min, tunable->max);
    }
}

std::string writeCell(Cell cell) {
    return jsonPair(cell.x, cell.y);
}

std::vector<JsonMember> membersOfStart(const Start& start) {
    return {{"cell", writeCell(start.cell)}, {"facing", jsonQuoted(toString(start.facing))}};
}

} // namespace mapkiln
