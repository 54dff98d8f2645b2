#include "formats/territory/stream.h"

#include "bake/base/wording.h"
#include "formats/io/json_reader.h"
#include "formats/io/text_lines.h"
#include "formats/native/replay_json.h"
#include "sim/territory/territory_tracker.h"

#include <fmt/format.h>

#include <cmath>

namespace mapkiln {

namespace {

constexpr std::array<std::pair<std::string_view, int Coverage::*>, 5> kFigures{
    {{"orange", &Coverage::orange},
     {"blue", &Coverage::blue},
     {"neutral", &Coverage::neutral},
     {"weighted_orange", &Coverage::weightedOrange},
     {"weighted_blue", &Coverage::weightedBlue}}};

std::int64_t thousandths(const JsonValue& value, double least, double most) {
    if (value.real() < least || value.real() > most) {
        value.fail(fmt::format("this must be from {} to {}", least, most));
    }
    // Rounds down, as positions do. The epsilon makes 0.3 give 300 even if the nearest double is below it.
    return static_cast<std::int64_t>(std::floor(value.real() * 1000 + 1e-6));
}

Paint paintOf(const JsonValue& event) {
    if (event["type"].string() != "paint") {
        event["type"].fail(R"(the type of an event must be "paint")");
    }
    const std::string& team = event["team"].string();
    if (team != "orange" && team != "blue") {
        event["team"].fail("a team is orange or blue");
    }
    Paint paint{team == "orange" ? Team::Orange : Team::Blue};
    paint.amount = event.find("amount")
                       ? static_cast<int>(thousandths(event["amount"], 0, Paint::kMaxAmount / 1000.0))
                       : paint.amount;
    paint.radius = event.find("radius") ? event["radius"].integer(0, 1024) : paint.radius;
    return paint;
}

struct PaintEvent {
    Tick tick;
    Paint paint;
    GroundPoint point;
};

PaintEvent readPaintEvent(const JsonValue& event) {
    constexpr double kFarthest = 1e9;
    return {event.find("tick") ? readTick(event["tick"]) : 0,
            paintOf(event),
            {thousandths(event["x"], -kFarthest, kFarthest), thousandths(event["z"], -kFarthest, kFarthest)}};
}

/// Accepts JSON Lines or one JSON list. Returns nothing if the file is a replay.
std::optional<std::vector<PaintEvent>> paintEventsIn(const SourceFile& file) {
    const std::string_view text = file.text();
    std::vector<PaintEvent> events;
    if (TextSpan{text, {}}.trimmed(" \t\r\n").text.starts_with('[')) {
        for (const JsonValue& event : JsonValue::parse(file).items()) {
            events.push_back(readPaintEvent(event));
        }
        return events;
    }
    if (text.find("\"ticks\"") != std::string_view::npos) {
        return std::nullopt;
    }
    for (LineReader lines(text); const std::optional<TextSpan> line = lines.next();) {
        if (!line->trimmed().text.empty()) {
            events.push_back(readPaintEvent(JsonValue::parse(line->text, file.path, line->location.line)));
        }
    }
    return events;
}

std::int64_t cellsUnder(std::span<const PaintEvent> events, Size grid) {
    std::int64_t cells = 0;
    for (const PaintEvent& event : events) {
        const int across = 2 * event.paint.radius + 1;
        cells += std::min(across, grid.width) * std::min(across, grid.height);
    }
    return cells;
}

int playPaintEvents(Territory territory, std::vector<PaintEvent> events, const std::filesystem::path& file,
                    const std::function<void(Territory&, Tick)>& report) {
    kPaintedCellLimit.check(cellsUnder(events, territory.size()), file);
    std::stable_sort(events.begin(), events.end(),
                     [](const PaintEvent& a, const PaintEvent& b) { return a.tick < b.tick; });
    int wasted = 0;
    auto next = events.begin();
    for (Tick end = kTicksPerSecond; end == kTicksPerSecond || next != events.end(); end += kTicksPerSecond) {
        for (; next != events.end() && next->tick < end; ++next) {
            const std::optional<Cell> cell = territory.cellAt(next->point);
            territory.advanceTo(next->tick);
            wasted += cell && territory.isPaintable(*cell) ? 0 : 1;
            if (cell) {
                territory.paint(*cell, next->paint);
            }
        }
        territory.advanceTo(end);
        report(territory, end);
    }
    return wasted;
}

std::string describedEntry(const std::map<Cell, std::pair<int, int>>& entries, Cell cell) {
    constexpr std::array kOwners{"neutral", "orange", "blue", "contested"};
    const auto found = entries.find(cell);
    return found == entries.end()
               ? "unchanged"
               : fmt::format("{} with weight byte {}",
                             found->second.first < 4 ? kOwners[found->second.first] : "of no known owner",
                             found->second.second);
}

std::optional<std::string> deltaMismatch(const JsonValue& claim, const WireBytes& truth) {
    WireBytes claimed;
    for (const JsonValue& byte : claim.items(kDeltaLimit)) {
        claimed.push_back(static_cast<std::uint8_t>(byte.integer(0, 255)));
    }
    if (claimed.size() % 4 != 0) {
        return fmt::format("the delta has {}, and a cell takes 4", counted(claimed.size(), "byte"));
    }
    std::array<std::map<Cell, std::pair<int, int>>, 2> sides;
    for (const int side : {0, 1}) {
        const WireBytes& bytes = side == 0 ? claimed : truth;
        for (std::size_t at = 0; at < bytes.size(); at += 4) {
            if (!sides[side].try_emplace({bytes[at], bytes[at + 1]}, bytes[at + 2], bytes[at + 3]).second) {
                return fmt::format("cell {},{} is given twice", bytes[at], bytes[at + 1]);
            }
        }
    }
    const auto [said, real] =
        std::mismatch(sides[0].begin(), sides[0].end(), sides[1].begin(), sides[1].end());
    if (said == sides[0].end() && real == sides[1].end()) {
        return std::nullopt;
    }
    const Cell cell = real == sides[1].end() || (said != sides[0].end() && said->first < real->first)
                          ? said->first
                          : real->first;
    return fmt::format("cell {} is claimed to be {}, but is {}", toString(cell),
                       describedEntry(sides[0], cell), describedEntry(sides[1], cell));
}

std::optional<std::string> updateMismatch(const JsonValue& claim, const TerritoryUpdate& truth) {
    if (claim["type"].string() != "territory_update") {
        return fmt::format("the type is {}", claim["type"].dump());
    }
    if (claim["tick"].real() != truth.tick) {
        return fmt::format("this update claims to be of tick {}", claim["tick"].dump());
    }
    if (std::optional<std::string> mismatch = deltaMismatch(claim["delta"], truth.delta)) {
        return mismatch;
    }
    for (const auto& [name, field] : kFigures) {
        const bool isLeftOut = name.starts_with("weighted") && !claim["coverage"].find(name);
        if (!isLeftOut && std::abs(claim["coverage"][name].real() * 100 - truth.coverage.*field) > 1e-6) {
            return fmt::format("coverage {} is claimed to be {}, but is {}", name,
                               claim["coverage"][name].dump(), truth.coverage.*field / 100.0);
        }
    }
    return std::nullopt;
}

} // namespace

int playTerritory(const std::optional<Map>& map, const SourceFile& play,
                  const std::function<void(const TerritoryUpdate&)>& onUpdate, const Progress& progress) {
    std::size_t streamBytes = 0;
    const auto report = [&](Territory& territory, Tick tick) {
        const TerritoryUpdate update{tick, takeDelta(territory), territory.coverage()};
        // What is recorded must be small enough to verify.
        kStreamLimit.check(streamBytes += updateLine(update).size(), play.path);
        onUpdate(update);
    };
    if (std::optional<std::vector<PaintEvent>> events = paintEventsIn(play)) {
        return playPaintEvents(map ? territoryOf(map->terrain, map->heightMap()) : Territory(),
                               std::move(*events), play.path, report);
    }
    if (!map) {
        throw FileError(play.path, "this is a replay, which needs its map");
    }
    const Replay replay = readReplay(play, *map);
    Game game(replay.opening.of(*map));
    TerritoryTracker watch(game);
    playReplay(game, replay, [&](const Game& played) {
        progress.report(played.now() / (replay.ticks + 1.0));
        if (played.now() > 0) {
            watch.observe(played);
            if (played.now() % kTicksPerSecond == 0 || played.now() == replay.ticks) {
                report(watch.territory(), played.now());
            }
        }
    });
    return 0;
}

std::string updateLine(const TerritoryUpdate& update) {
    std::vector<std::string> figures;
    figures.reserve(kFigures.size());
    for (const auto& [name, field] : kFigures) {
        figures.push_back(fmt::format(R"("{}": {}.{:02})", name, update.coverage.*field / 100,
                                      update.coverage.*field % 100));
    }
    return fmt::format(R"({{"type": "territory_update", "tick": {}, "delta": [{}], "coverage": {{{}}}}})"
                       "\n",
                       update.tick, fmt::join(update.delta, ","), fmt::join(figures, ", "));
}

std::optional<std::string> firstFalseClaim(const SourceFile& stream, std::span<const TerritoryUpdate> truth) {
    SourceLocation location{1, 0};
    for (LineReader lines(stream.text()); const std::optional<TextSpan> line = lines.next();) {
        if (line->trimmed().text.empty()) {
            continue;
        }
        location.line = line->location.line;
        if (truth.empty()) {
            return toString(stream.path, location) + ": false: the stream goes on after the play has ended";
        }
        if (const auto mismatch =
                updateMismatch(JsonValue::parse(line->text, stream.path, location.line), truth.front())) {
            return fmt::format("{}: false at tick {}: {}", toString(stream.path, location),
                               truth.front().tick, *mismatch);
        }
        truth = truth.subspan(1);
    }
    return truth.empty()
               ? std::nullopt
               : std::optional(fmt::format("{}: false at tick {}: the stream ends before the play does",
                                           toString(stream.path, location), truth.front().tick));
}

} // namespace mapkiln
