#include "formats/native/replay_json.h"

#include "bake/base/wording.h"
#include "formats/io/format_version.h"
#include "formats/io/json_writer.h"
#include "formats/io/text_lines.h"
#include "formats/native/placement_json.h"

namespace mapkiln {

namespace {

constexpr int kVersion = 2;

Cell cellIn(const JsonValue& entry) {
    return {entry["x"].integer(), entry["y"].integer()};
}

Event readTune(const JsonValue& entry) {
    const Tunable* tunable = findNamed(kTunables, entry["name"].string());
    if (tunable == nullptr) {
        entry["name"].fail(
            fmt::format("unknown tunable {}; the tunables are {}", entry["name"].dump(), namesOf(kTunables)));
    }
    return event::Tune{*tunable, entry["value"].integer()};
}

struct EventKind {
    std::string_view name;
    Event (*read)(const JsonValue& entry);
};

/// In the order of the alternatives of `Event`.
constexpr std::array kEventKinds{
    EventKind{"cycle", [](const JsonValue& entry) -> Event { return event::Cycle{entry["tank"].integer()}; }},
    EventKind{"route",
              [](const JsonValue& entry) -> Event {
                  return event::Route{entry["tank"].integer(), cellIn(entry)};
              }},
    EventKind{
        "input",
        [](const JsonValue& entry) -> Event {
            return event::Input{entry["tank"].integer(), Buttons::fromBits(entry["bits"].integer(0, 15))};
        }},
    EventKind{"walk",
              [](const JsonValue& entry) -> Event {
                  return event::Walk{{entry["dx"].integer(-1, 1), entry["dy"].integer(-1, 1)}};
              }},
    EventKind{"toggle_wall",
              [](const JsonValue& entry) -> Event { return event::ToggleWall{cellIn(entry)}; }},
    EventKind{"reseed",
              [](const JsonValue& entry) -> Event {
                  return event::Reseed{static_cast<GameSeed>(entry["seed"].integer(0, 0xFFFF))};
              }},
    EventKind{"move_nest",
              [](const JsonValue& entry) -> Event {
                  return event::MoveNest{entry["nest"].integer(), cellIn(entry)};
              }},
    EventKind{"tune", readTune},
    EventKind{"place_tank",
              [](const JsonValue& entry) -> Event {
                  return event::PlaceTank{entry["tank"].integer(), cellIn(entry)};
              }},
};

Event readEvent(const JsonValue& entry) {
    const EventKind* kind = findNamed(kEventKinds, entry["do"].string());
    if (kind == nullptr) {
        entry["do"].fail(
            fmt::format("unknown event {}; the events are {}", entry["do"].dump(), namesOf(kEventKinds)));
    }
    return kind->read(entry);
}

ReplayStart readOpening(const JsonValue& object, Map map) {
    object.allowOnly({"walls", "open", "starts", "nests", "tunables"});
    ReplayStart opening;
    for (const auto& [key, tile] : {std::pair("walls", Tile::Wall), std::pair("open", Tile::Open)}) {
        for (const JsonValue& cell : object.find(key) ? object[key].items() : std::vector<JsonValue>{}) {
            opening.cells[readCell(cell, map.geometry())] = tile;
        }
    }
    if (object.find("starts")) {
        readStarts(object["starts"], map);
        for (const JsonValue& start : object["starts"].items()) {
            start.allowOnly({"cell", "facing"});
        }
        opening.starts = map.starts();
    }
    if (object.find("nests")) {
        readNests(object["nests"], map);
        opening.nests = map.nests();
    }
    if (object.find("tunables")) {
        readTunables(object["tunables"], map);
        for (const std::string& name : object["tunables"].keys()) {
            opening.tunables[name] = object["tunables"][name].integer();
        }
    }
    return opening;
}

std::vector<JsonMember> membersOf(const ReplayStart& opening) {
    std::vector<JsonMember> members;
    for (const auto& [key, wanted] : {std::pair("walls", Tile::Wall), std::pair("open", Tile::Open)}) {
        std::vector<Cell> cells;
        for (const auto& [cell, tile] : opening.cells) {
            if (tile == wanted) {
                cells.push_back(cell);
            }
        }
        if (!cells.empty()) {
            members.emplace_back(key, jsonCells(cells));
        }
    }
    if (!opening.starts.empty()) {
        members.emplace_back("starts", jsonListOf(opening.starts, [](const Start& start) {
                                 return jsonLine(membersOfStart(start));
                             }));
    }
    if (!opening.nests.empty()) {
        members.emplace_back("nests", jsonCells(opening.nests));
    }
    std::vector<JsonMember> tunables;
    tunables.reserve(opening.tunables.size());
    for (const auto& [name, value] : opening.tunables) {
        tunables.emplace_back(name, std::to_string(value));
    }
    if (!tunables.empty()) {
        members.emplace_back("tunables", jsonLine(tunables));
    }
    return members;
}

/// An event's own members, as JSON text.
struct EventWriter {
    static std::string at(Cell cell) { return fmt::format(R"("x": {}, "y": {})", cell.x, cell.y); }

    std::string operator()(const event::Cycle& cycle) const {
        return fmt::format(R"("tank": {})", cycle.tank);
    }
    std::string operator()(const event::Route& route) const {
        return fmt::format(R"("tank": {}, {})", route.tank, at(route.goal));
    }
    std::string operator()(const event::PlaceTank& place) const {
        return fmt::format(R"("tank": {}, {})", place.tank, at(place.cell));
    }
    std::string operator()(const event::Input& input) const {
        return fmt::format(R"("tank": {}, "bits": {})", input.tank, input.buttons.bits());
    }
    std::string operator()(const event::Walk& walk) const {
        return fmt::format(R"("dx": {}, "dy": {})", walk.stride.east, walk.stride.south);
    }
    std::string operator()(const event::ToggleWall& toggle) const { return at(toggle.cell); }
    std::string operator()(const event::Reseed& reseed) const {
        return fmt::format(R"("seed": {})", reseed.seed);
    }
    std::string operator()(const event::MoveNest& move) const {
        return fmt::format(R"("nest": {}, {})", move.nest, at(move.cell));
    }
    std::string operator()(const event::Tune& tune) const {
        return fmt::format(R"("name": "{}", "value": {})", tune.tunable.name, tune.value);
    }
};

} // namespace

Tick readTick(const JsonValue& value) {
    if (value.real() > kMaxReplayTicks) {
        value.fail(fmt::format("this is over the limit of {} ticks, which is a day", kMaxReplayTicks));
    }
    return static_cast<Tick>(value.integer(0, kMaxReplayTicks));
}

Replay readReplay(const SourceFile& file, const Map& map) {
    const JsonValue root = JsonValue::parse(file);
    if (const std::optional<JsonValue> version = root.find("version")) {
        requireVersionUpTo(kVersion, *version);
    }

    Replay replay{readTick(root["ticks"]), {}};
    if (const std::optional<JsonValue> opening = root.find("opening")) {
        replay.opening = readOpening(*opening, map);
    }
    if (const std::optional<JsonValue> hash = root.find("hash")) {
        if (replay.hash = numberIn<Hash>(hash->string(), 16); !replay.hash) {
            hash->fail("a hash is eight hex digits");
        }
    }
    std::vector<std::pair<Tick, JsonValue>> entries;
    for (const JsonValue& entry : root["events"].items()) {
        entries.emplace_back(static_cast<Tick>(entry["tick"].integer(0)), entry);
    }
    std::stable_sort(entries.begin(), entries.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    replay.events.reserve(entries.size());
    // Whether a nest may move depends on where the other nests are by then.
    GameSetup setup = GameSetup::of(replay.opening.of(map));
    for (const auto& [tick, entry] : entries) {
        const Event event = readEvent(entry);
        if (const std::optional<std::string> refusal =
                whyRefused(event, map.profile, map.geometry(), setup)) {
            entry.fail(*refusal);
        }
        if (const auto* move = std::get_if<event::MoveNest>(&event)) {
            setup.nests[move->nest] = move->cell;
        }
        replay.events.push_back({tick, event});
    }
    return replay;
}

std::string writeReplay(const Replay& replay) {
    std::vector<JsonMember> members{{"version", std::to_string(kVersion)},
                                    {"ticks", std::to_string(replay.ticks)}};
    if (replay.hash) {
        members.emplace_back("hash", fmt::format(R"("{:08x}")", *replay.hash));
    }
    if (const std::vector<JsonMember> opening = membersOf(replay.opening); !opening.empty()) {
        members.emplace_back("opening", jsonObject(opening));
    }
    members.emplace_back("events", jsonListOf(replay.events, [](const TimedEvent& timed) {
                             return fmt::format(R"({{"tick": {}, "do": "{}", {}}})", timed.tick,
                                                kEventKinds[timed.event.index()].name,
                                                std::visit(EventWriter(), timed.event));
                         }));
    return jsonObject(members) + '\n';
}

} // namespace mapkiln
