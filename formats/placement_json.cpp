#include "formats/placement_json.h"

#include "bake/base/wording.h"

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
    const std::vector<JsonValue> entries = list.items(map.setup.starts.size());
    map.setup.starts.clear();
    for (const JsonValue& entry : entries) {
        const std::optional<Compass> facing = compassNamed(entry["facing"].string());
        if (!facing) {
            entry["facing"].fail("a start faces north, east, south or west");
        }
        map.setup.starts.push_back({readCell(entry["cell"], map.geometry()), *facing});
    }
}

void readNests(const JsonValue& list, Map& map) {
    std::vector<Cell>& nests = map.setup.nests;
    const std::vector<JsonValue> entries = list.items(nests.size());
    nests.clear();
    for (const JsonValue& entry : entries) {
        const Cell cell = readCell(entry, map.geometry());
        if (std::find(nests.begin(), nests.end(), cell) != nests.end()) {
            entry.fail(
                fmt::format("there is a nest at {} already, and two never share a cell", toString(cell)));
        }
        nests.push_back(cell);
    }
}

void readTunables(const JsonValue& object, Map& map) {
    for (const JsonValue& member : object.members()) {
        const Tunable* tunable = findNamed(kTunables, member.key());
        if (tunable == nullptr) {
            member.fail(fmt::format("unknown tunable {}; the tunables are {}", jsonQuoted(member.key()),
                                    namesOf(kTunables)));
        }
        map.setup.tunables.*tunable->field = member.integer(tunable->least, tunable->most);
    }
}

std::string writeCell(Cell cell) {
    return jsonPair(cell.x, cell.y);
}

std::vector<JsonMember> membersOfStart(const Start& start) {
    return {{"cell", writeCell(start.cell)}, {"facing", jsonQuoted(toString(start.facing))}};
}

} // namespace mapkiln
