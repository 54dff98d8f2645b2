#include "formats/native/settings_json.h"

#include "formats/native/art_json.h"
#include "formats/native/entity_json.h"
#include "formats/native/placement_json.h"
#include "formats/native/style_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>

namespace mapkiln {

namespace {

/// In the order of `Unread::Kind`.
constexpr std::array<std::string_view, 3> kUnreadKinds{"unknown", "unusable-warp", "broken-warp"};

void readEdgeCap(const JsonValue& value, Map& map) {
    map.settings.edgeCap = value.integer(0, kMaxEdgePoints);
    if (map.profile.hasFixedShape && map.settings.edgeCap != map.profile.edgeCap) {
        value.fail(fmt::format("the cap of {} is {}, and a map cannot change it", map.profile.name,
                               map.profile.edgeCap));
    }
}

/// Every tunable is always saved. So an unknown key is another tool's if none is missing, and otherwise a
/// typo.
void readSavedTunables(const JsonValue& object, Map& map) {
    if (!std::all_of(kTunables.begin(), kTunables.end(),
                     [&](const Tunable& tunable) { return object.find(tunable.name); })) {
        readTunables(object, map);
        return;
    }
    for (const Tunable& tunable : kTunables) {
        map.settings.tunables.*tunable.field = object[tunable.name].integer(tunable.min, tunable.max);
    }
}

SaveAndQuit readSaveAndQuit(const JsonValue& object) {
    object.allowOnly({"resets"});
    SaveAndQuit saving{true};
    for (const JsonValue& flag : object.itemsAt("resets", kEntityLimit)) {
        saving.resets.insert(flag.string());
    }
    return saving;
}

} // namespace

void readSettings(const JsonValue& root, Map& map) {
    if (const std::optional<JsonValue> cap = root.find("edge_cap")) {
        readEdgeCap(*cap, map);
    }
    if (const std::optional<JsonValue> tunables = root.find("tunables")) {
        readSavedTunables(*tunables, map);
    }
    if (const std::optional<JsonValue> saving = root.find("save_and_quit");
        saving && root["version"].integer() >= 3) {
        map.settings.saveAndQuit = readSaveAndQuit(*saving);
    }
    if (const std::optional<JsonValue> art = root.find("art")) {
        map.settings.art = readArtSettings(*art, root["version"].integer());
    }
    if (root["version"].integer() >= 3) {
        map.settings.art.styles = readStyles(root);
    }
    if (const std::optional<JsonValue> high = root.find("high_ground")) {
        map.settings.highGround = {(*high)["from"].integer(1, kMaxHeight),
                                   (*high)["percent"].integer(100, 200)};
    }
}

void takeForeignSettings(const JsonValue& root, ForeignKeyReader& foreign) {
    std::vector<std::string_view> names;
    std::transform(kTunables.begin(), kTunables.end(), std::back_inserter(names),
                   std::mem_fn(&Tunable::name));
    if (const std::optional<JsonValue> tunables = root.find("tunables")) {
        foreign.take(*tunables, "tunables", names);
    }
    if (const std::optional<JsonValue> high = root.find("high_ground")) {
        foreign.take(*high, "high_ground", {"from", "percent"});
    }
}

void readAssumptions(const JsonValue& root, Map& map) {
    for (const JsonValue& entry : root.itemsAt("unread", kEntityLimit)) {
        entry.allowOnly({"what", "cells", "kind"});
        std::vector<Cell> cells = gridCellReader(map.geometry()).list(entry["cells"]);
        std::sort(cells.begin(), cells.end());
        const auto* kind = entry.find("kind") ? std::ranges::find(kUnreadKinds, entry["kind"].string())
                                              : kUnreadKinds.begin();
        if (kind == kUnreadKinds.end()) {
            entry["kind"].fail(fmt::format("the kind is one of {}", fmt::join(kUnreadKinds, ", ")));
        }
        map.settings.unread.push_back({entry["what"].string(), std::move(cells),
                                       static_cast<Unread::Kind>(kind - kUnreadKinds.begin())});
    }
    if (const std::optional<JsonValue> guess = root.find("guessed_start")) {
        map.settings.guessedStart = readCell(*guess, map.geometry());
    }
}

void addAssumptions(const Map& map, std::vector<JsonMember>& members) {
    if (!map.settings.unread.empty()) {
        members.emplace_back("unread", jsonListOf(map.settings.unread, [](const Unread& unread) {
                                 std::vector<JsonMember> entry{{"what", jsonQuoted(unread.what)},
                                                               {"cells", jsonCells(unread.cells)}};
                                 if (unread.kind != Unread::Kind::Unknown) {
                                     entry.emplace_back(
                                         "kind",
                                         jsonQuoted(kUnreadKinds[static_cast<std::size_t>(unread.kind)]));
                                 }
                                 return jsonLine(entry);
                             }));
    }
    if (map.settings.guessedStart) {
        members.emplace_back("guessed_start", writeCell(*map.settings.guessedStart));
    }
}

std::string writeTunables(const Tunables& tunables, ForeignKeyWriter& foreign) {
    std::vector<JsonMember> members;
    members.reserve(kTunables.size());
    for (const Tunable& tunable : kTunables) {
        members.emplace_back(tunable.name, std::to_string(tunables.*tunable.field));
    }
    return jsonObject(foreign.after(members, "tunables"));
}

void addOptionalSettings(const Settings& settings, ForeignKeyWriter& foreign,
                         std::vector<JsonMember>& members) {
    if (const HighGround& high = settings.highGround; high != HighGround{} || foreign.hasAny("high_ground")) {
        const std::vector<JsonMember> own{{"from", std::to_string(high.from)},
                                          {"percent", std::to_string(high.percent)}};
        members.emplace_back("high_ground", jsonLine(foreign.after(own, "high_ground")));
    }
    if (settings.saveAndQuit.isAllowed) {
        members.emplace_back("save_and_quit",
                             jsonLine({{"resets", jsonLineOf(settings.saveAndQuit.resets, jsonQuoted)}}));
    }
    if (!settings.art.gameFolder.empty() || !settings.art.bindings.empty()) {
        members.emplace_back("art", writeArtSettings(settings.art));
    }
    addStyles(settings.art.styles, members);
}

} // namespace mapkiln
