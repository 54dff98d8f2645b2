#include "formats/import/rules/warp_ends.h"

#include "bake/base/wording.h"
#include "formats/io/text_lines.h"
#include "formats/io/utf8_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mapkiln {

namespace {

/// What the field that a rule gives for this key refers to, where the field's type says.
std::span<const PropertyTarget> targetsOf(const ImportRule& rule, const std::string& key,
                                          const ObjectFacts& object) {
    const auto written = rule.keys.find(key);
    const std::string* field = written != rule.keys.end() ? written->second.wholeField() : nullptr;
    const auto found = field != nullptr ? object.properties.find(*field) : object.properties.end();
    return found == object.properties.end() ? std::span<const PropertyTarget>() : found->second.targets;
}

template <typename... Values>
WarpEnd brokenEnd(fmt::format_string<Values...> format, Values&&... values) {
    return {std::nullopt, fmt::format(format, std::forward<Values>(values)...), WarpEndFinder::kNoLevel};
}

std::string ruleValueOf(const RuleMatch& match, const std::string& key) {
    const auto found = match.values.find(key);
    return found != match.values.end() ? std::string(TextSpan{found->second, {}}.trimmed().text) : "";
}

} // namespace

std::optional<double> finiteNumberIn(std::string_view text) {
    const std::optional<double> number = numberIn<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

WarpEndFinder::WarpEndFinder(const BareGrid& grid)
    : grid_(grid), levels_(grid.source.packing.levels()), finder_(grid.source),
      objectsOfLevel_(levels_.size()) {
    for (const PlacedObject& object : grid.objects) {
        if (!object.tileRule) {
            objectsOfLevel_[object.part].push_back(&object);
        }
    }
}

WarpEnd WarpEndFinder::among(const std::vector<std::size_t>& found, const std::string& name, bool isLeftOut) {
    if (found.size() > 1) {
        const auto fullNameOf = [&](std::size_t index) {
            const LevelId& id = levels_[index].id;
            return id.kind() == LevelId::Kind::File ? id.text() : id.name();
        };
        return brokenEnd("leads to \"{}\", which may be {} or {}", name, fullNameOf(found[0]),
                         fullNameOf(found[1]));
    }
    if (!found.empty()) {
        return {.level = found.front()};
    }
    if (isLeftOut) {
        unlinked_.insert(name);
        return {.level = kNoLevel};
    }
    const std::optional<std::string> meant = finder_.likelyMeant(name);
    return brokenEnd("leads to \"{}\", and there is no such map{}", name,
                     meant ? fmt::format(" (the nearest is \"{}\")", *meant) : "");
}

WarpEnd WarpEndFinder::levelNamed(const std::string& name, const std::filesystem::path& folder) {
    const std::vector<std::size_t>& found = finder_.named(name, folder);
    return among(found, name, found.empty() && finder_.isLeftOut(name, folder));
}

WarpEnd WarpEndFinder::levelOf(const PlacedObject& warp, const ImportRule& rule, const RuleMatch& match) {
    const std::string name = ruleValueOf(match, "map");
    const std::span<const PropertyTarget> targets = targetsOf(rule, "map", warp.facts());
    if (name.empty()) {
        return {.level = warp.part};
    }
    if (const auto* file =
            targets.size() == 1 ? std::get_if<std::filesystem::path>(&targets.front()) : nullptr) {
        return among(finder_.withFile(*file), name,
                     finder_.isLeftOut(toUtf8(file->filename()), file->parent_path()));
    }
    return levelNamed(name, grid_.source.origins[warp.part].file.parent_path());
}

WarpEnd WarpEndFinder::cellIn(std::size_t level, const std::string& x, const std::string& y,
                              bool inPixels) const {
    const std::optional<double> across = finiteNumberIn(x);
    const std::optional<double> down = finiteNumberIn(y);
    if (!across || !down) {
        return brokenEnd("leads to {},{}, which must be two numbers", x, y);
    }
    const PackedLevel& part = levels_[level];
    const Size cellSize = grid_.source.origins[level].cellSize;
    const auto cellBy = [&](Size unit) {
        return part.worldCell({floorToCell(*across / unit.width), floorToCell(*down / unit.height)});
    };
    if (const Cell end = cellBy(inPixels ? cellSize : Size{1, 1}); part.area.contains(end)) {
        return {.cell = end, .level = level};
    }
    const bool looksLikePixels = !inPixels && *across >= part.area.size.width &&
                                 *down >= part.area.size.height && part.area.contains(cellBy(cellSize));
    return brokenEnd("leads to {},{}, which is outside {}, a map of {} cells{}", x, y, part.name(),
                     toString(part.area.size), looksLikePixels ? "; pixels=true reads them as pixels" : "");
}

WarpEnd WarpEndFinder::on(const PlacedObject& object) {
    arrivalTypes_.insert(selectorOf(object));
    const PackedLevel& level = levels_[object.part];
    const CellRect place = object.area.within(level.area);
    if (place.empty()) {
        return brokenEnd("leads to \"{}\" at {}, which is outside {}",
                         object.name.empty() ? object.type : object.name,
                         toString(level.ownCell(object.cell)), level.name());
    }
    return {level.area.contains(object.cell) ? object.cell : place.centre(), "", object.part, object.area};
}

WarpEnd WarpEndFinder::objectIn(std::size_t level, const std::string& name, const std::string& preferred) {
    const PlacedObject* best = nullptr;
    const auto rankOf = [&](const PlacedObject* object) {
        return std::pair(object->name != name, object->type != preferred);
    };
    for (const PlacedObject* object : objectsOfLevel_[level]) {
        if ((object->name == name || object->id == name) &&
            (best == nullptr || rankOf(object) < rankOf(best))) {
            best = object;
        }
    }
    return best != nullptr ? on(*best)
                           : brokenEnd("leads to \"{}\" in {}, which has no object of that name", name,
                                       levels_[level].name());
}

WarpEnd WarpEndFinder::selectedIn(std::size_t level, const Selector& selector) {
    const std::vector<const PlacedObject*>& objects = objectsOfLevel_[level];
    const auto found = std::ranges::find_if(
        objects, [&](const PlacedObject* object) { return selector.match(*object).has_value(); });
    return found != objects.end() ? on(**found)
                                  : brokenEnd("leads to {}, which has no {} to arrive on",
                                              levels_[level].name(), selector.text());
}

/// Looks in the warp's own level first, as Tiled's ids are unique only there. Plain text may be an id or a
/// name.
WarpEnd WarpEndFinder::objectNamed(const PlacedObject& warp, const std::string& name,
                                   const ObjectReference* reference) {
    if (byReference_.empty()) {
        for (const PlacedObject& object : grid_.objects) {
            byReference_[object.name].push_back(&object);
            byReference_[numberIn<int>(object.id) ? "" : object.id].push_back(&object);
        }
    }
    const auto isMeant = [&](const PlacedObject* other) {
        return other->id == name || (reference == nullptr && other->name == name);
    };
    std::vector<const PlacedObject*> found;
    std::ranges::copy_if(objectsOfLevel_[warp.part], std::back_inserter(found), isMeant);
    if (found.empty() && !numberIn<int>(name)) {
        std::ranges::copy_if(byReference_[name], std::back_inserter(found), isMeant);
    }
    found.erase(std::unique(found.begin(), found.end()), found.end());
    if (found.size() > 1) {
        return brokenEnd("leads to \"{}\", and {} have that name", name, counted(found.size(), "object"));
    }
    if (!found.empty()) {
        return on(*found.front());
    }
    if (reference != nullptr && !reference->level.empty() &&
        grid_.source.levelsLeftOut.contains(reference->level)) {
        unlinked_.insert(name);
        return {.level = kNoLevel};
    }
    return brokenEnd("leads to \"{}\", and there is no such object", name);
}

WarpEnd WarpEndFinder::referredTo(const PlacedObject& warp, const std::string& text,
                                  std::span<const PropertyTarget> targets) {
    const std::vector<std::string> ends = membersOfField(text);
    if (ends.size() != 1) {
        return brokenEnd("leads to {}, but a warp has one end", text);
    }
    const PropertyTarget* target = targets.empty() ? nullptr : &targets.front();
    if (const auto* point = std::get_if<SourcePoint>(target)) {
        const WarpEnd end = cellIn(warp.part, fmt::to_string(point->x), fmt::to_string(point->y), true);
        return end.cell
                   ? end
                   : brokenEnd("leads to {}, which is outside {}", ends.front(), levels_[warp.part].name());
    }
    return objectNamed(warp, ends.front(), std::get_if<ObjectReference>(target));
}

WarpEnd WarpEndFinder::endOf(const PlacedObject& warp, const ImportRule& rule, const RuleMatch& match,
                             const std::string& key) {
    if (!match.emptyKey.empty()) {
        const auto value = rule.keys.find(match.emptyKey);
        return brokenEnd("leads to \"{}\", and has nothing for {}={}", ruleValueOf(match, "map"),
                         match.emptyKey,
                         value != rule.keys.end() ? value->second.written() : rule.arrival->text());
    }
    if (rule.keys.contains(key) && ruleValueOf(match, "map").empty()) {
        return referredTo(warp, match.values.at(key), targetsOf(rule, key, warp.facts()));
    }
    WarpEnd level = levelOf(warp, rule, match);
    if (level.level == kNoLevel) {
        return level;
    }
    if (rule.arrival) {
        return selectedIn(level.level, rule.arrival->boundTo(warp.facts(), match.captures));
    }
    return rule.keys.contains(key) ? objectIn(level.level, ruleValueOf(match, key), warp.type)
                                   : cellIn(level.level, ruleValueOf(match, "x"), ruleValueOf(match, "y"),
                                            ruleValueOf(match, "pixels") == "true");
}

std::vector<WarpPart> WarpEndFinder::partsOfStrip(const PlacedObject& warp, std::span<const Cell> cells,
                                                  const WarpEnd& end, const std::string& shift) const {
    constexpr int kFarthest = 1 << 20;
    const std::vector<Cell> all(cells.begin(), cells.end());
    const bool keeps = shift == "keep";
    const std::optional<int> along = keeps || shift.empty() ? 0 : numberIn<int>(shift);
    if (!along || *along < -kFarthest || *along > kFarthest) {
        return {{all, brokenEnd("has offset={}, which must be keep or a number of cells", shift)}};
    }
    const PackedLevel& level = levels_[end.level];
    const CellRect room = end.place.value_or(level.area).within(level.area);
    const Cell corner =
        (end.place ? end.place->origin : *end.cell) +
        (warp.area.size.width >= warp.area.size.height ? Offset{*along, 0} : Offset{0, *along});

    std::map<Cell, std::vector<Cell>> byEnd;
    for (const Cell cell : cells) {
        const Cell wanted = corner + (cell - warp.area.origin);
        const Cell nearest{std::clamp(wanted.x, room.origin.x, room.last().x),
                           std::clamp(wanted.y, room.origin.y, room.last().y)};
        if (keeps || (wanted == nearest && grid_.tiles[wanted] == Tile::Open)) {
            byEnd[nearest].push_back(cell);
        }
    }
    if (byEnd.empty()) {
        return {{all, brokenEnd("leads to {}, but none of its cells faces an open one there", level.name())}};
    }
    std::vector<WarpPart> parts;
    parts.reserve(byEnd.size());
    for (auto& [cell, sharing] : byEnd) {
        parts.push_back({std::move(sharing), {.cell = cell, .level = end.level}});
    }
    return parts;
}

} // namespace mapkiln
