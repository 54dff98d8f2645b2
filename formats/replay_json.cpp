#include "formats/replay_json.h"

#include "bake/map/wording.h"
#include "formats/io/format_version.h"

namespace mapkiln {

namespace {

constexpr int kVersion = 1;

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
    EventKind{"toggle_wall",
              [](const JsonValue& entry) -> Event { return event::ToggleWall{cellIn(entry)}; }},
    EventKind{"reseed",
              [](const JsonValue& entry) -> Event {
                  return event::Reseed{static_cast<DiceSeed>(entry["seed"].integer(0, 0xFFFF))};
              }},
    EventKind{"move_nest",
              [](const JsonValue& entry) -> Event {
                  return event::MoveNest{entry["nest"].integer(), cellIn(entry)};
              }},
    EventKind{"tune", readTune},
};

Event readEvent(const JsonValue& entry) {
    const EventKind* kind = findNamed(kEventKinds, entry["do"].string());
    if (kind == nullptr) {
        entry["do"].fail(
            fmt::format("unknown event {}; the events are {}", entry["do"].dump(), namesOf(kEventKinds)));
    }
    return kind->read(entry);
}

} // namespace

Replay readReplay(const SourceFile& file, const Map& map) {
    const JsonValue root = JsonValue::parse(file);
    if (const std::optional<JsonValue> version = root.find("version")) {
        requireVersionUpTo(kVersion, *version);
    }
    Replay replay{static_cast<Tick>(root["ticks"].integer(0)), {}};
    std::vector<JsonValue> entries = root["events"].items();
    std::stable_sort(entries.begin(), entries.end(), [](const JsonValue& a, const JsonValue& b) {
        return a["tick"].integer(0) < b["tick"].integer(0);
    });
    // Whether a nest may move depends on where the others have got to.
    Setup setup = map.setup;
    for (const JsonValue& entry : entries) {
        const Event event = readEvent(entry);
        if (const std::optional<std::string> refusal = whyRefused(event, map.geometry(), setup)) {
            entry.fail(*refusal);
        }
        if (const auto* move = std::get_if<event::MoveNest>(&event)) {
            setup.nests[move->nest] = move->cell;
        }
        replay.events.push_back({static_cast<Tick>(entry["tick"].integer(0)), event});
    }
    return replay;
}

} // namespace mapkiln
